package render

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/sudoku-sat/sudoku-sat/internal/logic"
	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

var (
	//go:embed page/page.html
	pageMarkup string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

// pageCell is a cell's side in the page's picture.
const pageCell = 60

// A Page is a walk-through for a browser.
type Page struct {
	Board
	Source      words.Text         // where the puzzle came from
	Walkthrough *logic.Walkthrough // nil if there are no steps to show
	Closing     words.Text         // what follows the last step
}

// AppendPage appends one self-contained HTML file. Its picture holds every digit
// and pencil mark that the solve will show; the script hides those that are not
// due, and draws each step's highlights over them.
func AppendPage(dst []byte, p Page, lang words.Lang) []byte {
	// Marshal escapes < and >, so no string can close the script element.
	data, _ := json.Marshal(newPageData(p, lang)) // these types always encode
	slots := []string{
		"{{lang}}", languageTag(lang), "{{style}}", pageStyle, "{{script}}", pageScript,
		"{{data}}", string(data), "{{board}}", pageBoard(p),
	}
	for name, text := range map[string]words.Text{
		"title": words.PageTitle, "source": p.Source, "notes": words.Sentences(pictureNotes(p.Board)...),
		"step": words.PageStep, "first": words.PageFirst, "back": words.PageBack, "next": words.PageNext,
		"last": words.PageLast, "keys": words.PageKeys, "noscript": words.PageNoScript,
		"house": words.PageHouse, "pattern": words.PagePattern, "true": words.PageTrue,
		"false": words.PageFalse, "removed": words.PageRemoved, "placed": words.PagePlaced,
	} {
		slots = append(slots, "{{"+name+"}}", escape(text.In(lang)))
	}
	// One pass, so that no text from the input is taken for a slot.
	return append(dst, strings.NewReplacer(slots...).Replace(pageMarkup)...)
}

func pageBoard(p Page) string {
	b := p.Board
	if w := p.Walkthrough; w != nil {
		b.Solution, b.Candidates = w.Final.Grid, w.Final.Candidates
		for _, first := range w.Positions() {
			b.Candidates = first.Candidates
			break
		}
	}
	side := float64(pageCell * b.Puzzle.Rules().Size())
	const margin = 22 // for the coordinates
	c := &svgCanvas{}
	c.printf(`<svg id="board" role="img" aria-labelledby="heading" viewBox="%d %[1]d %s %[2]s" font-family="%s">`+"\n",
		-margin, number(side+margin+4), svgFonts)
	d := newDrawing(c, b, point{}, side)
	d.named = true
	d.draw()
	d.drawCoordinates()
	return string(c.markup) + "</svg>"
}

// drawCoordinates numbers the rows and columns, as the sentences name cells by them.
func (d drawing) drawCoordinates() {
	const size = 0.27
	var labels []label
	for i := range d.size {
		text, middle := strconv.Itoa(i+1), float64(i)+0.5
		labels = append(labels,
			label{at: d.at(middle, -0.12), text: text},
			label{at: d.at(-0.21, middle+size*capHeight/2), text: text})
	}
	d.write(style{colour: darkGrey, size: size * d.cell, anchor: atMiddle}, labels...)
}
