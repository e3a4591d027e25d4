// Package format reads puzzles in whatever form people keep them, and writes
// them back. The form is detected, never declared; docs/formats.md lists the
// forms and how doubts are settled. Where a reading would be a guess, the
// record is an error.
//
// # Stages
//
// A [Reader] (reader.go) takes the input through these:
//
//  1. Decode. lines.go cuts bytes into lines; decode.go undoes gzip and character sets.
//  2. Normalise. line.go gives each character one ASCII byte, which class.go classifies.
//  3. Sort lines. scanner.go hands each to a section, to the readers of one line, or to the rows.
//  4. Find rows. rows.go tells them from prose and borders, and gathers a paragraph.
//  5. Find cells. layout.go chooses how: sheet.go by delimiters, columns.go by
//     alignment. rulers.go takes off the labels of rows and columns.
//  6. Find grids. frames.go cuts the paragraph; grids.go checks each piece's shape.
//  7. Build. Every form ends in a draft, of which draft.go makes a [Record].
//     cells.go reads its symbols.
//
// Two kinds of form go from stage 3 straight to a draft:
//
//   - A puzzle on one line: oneline.go, with separated.go for separated cells,
//     table.go and celltable.go under a header, sukaku.go, solo.go, and list.go
//     for stray text among them.
//   - A section, which announces itself: code.go, values.go and fields.go for
//     JSON and source code, xml.go, pzpr.go and rulefile.go.
//
// fast.go and pack.go are a short cut past stages 2 to 7 for runs of plain 9×9
// lines. They must take no line that the scanner would read another way.
// Writing is in write.go, writegrid.go and writejson.go.
//
// # Adding a form
//
//   - Another character for a blank, digit or wall: toASCII in line.go.
//   - Another name for the puzzle's column or key: puzzleNames in table.go.
//   - A link or game ID: linkDraft. Anything else on one line: otherLineDraft.
//   - Another way to part a row's cells: findCells.
//   - A file with a signature: implement section, and add a case to openSection.
//
// Then add an example to forms in forms_test.go, which tries it damaged and
// beside the other forms, and a row to docs/formats.md.
package format
