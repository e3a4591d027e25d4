package logic

import (
	"iter"
	"math/bits"
	"strings"
	"unicode"

	"github.com/sudoku-sat/sudoku-sat/internal/words"
)

// A Technique is a kind of [Step].
type Technique uint8

// The techniques, roughly from the easiest. [Step] says what each rests on.
const (
	NoTechnique Technique = iota // the hardest technique of a grid that is already full
	FullHouse
	HiddenSingle
	DirectPointing
	DirectClaiming
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriplet
	CageCombination
	Pointing
	Claiming
	GeneralizedPointing
	NakedPair
	Innies
	Outies
	XWing
	HiddenPair
	NakedTriplet
	Swordfish
	HiddenTriplet
	XYWing
	XYZWing
	UniqueRectangle1
	UniqueRectangle2
	UniqueRectangle3
	UniqueRectangle4
	UniqueLoop1
	UniqueLoop2
	UniqueLoop3
	UniqueLoop4
	NakedQuad
	Jellyfish
	HiddenQuad
	BUG1
	BUG2
	BUG3
	BUG4
	AlignedPair
	XCycle
	YCycle
	TurbotFish
	XChain
	Cycle
	ForcingChain
	AlignedTriplet
	Nishio
	CellChains
	RegionChains
	DynamicContradiction
	DynamicDouble
	DynamicCell
	DynamicRegion
	DynamicContradictionPlus
	DynamicDoublePlus
	DynamicCellPlus
	DynamicRegionPlus
	Trial
)

var techniques = [...]struct {
	name   *words.Text
	tenths int
}{
	NoTechnique:              {&words.TechniqueNone, 0},
	FullHouse:                {&words.TechniqueFullHouse, 10},
	HiddenSingle:             {&words.TechniqueHiddenSingle, 12},
	DirectPointing:           {&words.TechniqueDirectPointing, 17},
	DirectClaiming:           {&words.TechniqueDirectClaiming, 19},
	DirectHiddenPair:         {&words.TechniqueDirectHiddenPair, 20},
	NakedSingle:              {&words.TechniqueNakedSingle, 23},
	DirectHiddenTriplet:      {&words.TechniqueDirectHiddenTriplet, 25},
	CageCombination:          {&words.TechniqueCageCombination, 25},
	Pointing:                 {&words.TechniquePointing, 26},
	Claiming:                 {&words.TechniqueClaiming, 28},
	GeneralizedPointing:      {&words.TechniqueGeneralizedPointing, 29},
	NakedPair:                {&words.TechniqueNakedPair, 30},
	Innies:                   {&words.TechniqueInnies, 31},
	Outies:                   {&words.TechniqueOuties, 31},
	XWing:                    {&words.TechniqueXWing, 32},
	HiddenPair:               {&words.TechniqueHiddenPair, 34},
	NakedTriplet:             {&words.TechniqueNakedTriplet, 36},
	Swordfish:                {&words.TechniqueSwordfish, 38},
	HiddenTriplet:            {&words.TechniqueHiddenTriplet, 40},
	XYWing:                   {&words.TechniqueXYWing, 42},
	XYZWing:                  {&words.TechniqueXYZWing, 44},
	UniqueRectangle1:         {&words.TechniqueUniqueRectangle1, 45},
	UniqueRectangle2:         {&words.TechniqueUniqueRectangle2, 45},
	UniqueRectangle3:         {&words.TechniqueUniqueRectangle3, 45},
	UniqueRectangle4:         {&words.TechniqueUniqueRectangle4, 45},
	UniqueLoop1:              {&words.TechniqueUniqueLoop1, 46},
	UniqueLoop2:              {&words.TechniqueUniqueLoop2, 46},
	UniqueLoop3:              {&words.TechniqueUniqueLoop3, 46},
	UniqueLoop4:              {&words.TechniqueUniqueLoop4, 46},
	NakedQuad:                {&words.TechniqueNakedQuad, 50},
	Jellyfish:                {&words.TechniqueJellyfish, 52},
	HiddenQuad:               {&words.TechniqueHiddenQuad, 54},
	BUG1:                     {&words.TechniqueBUG1, 56},
	BUG2:                     {&words.TechniqueBUG2, 57},
	BUG3:                     {&words.TechniqueBUG3, 58},
	BUG4:                     {&words.TechniqueBUG4, 57},
	AlignedPair:              {&words.TechniqueAlignedPair, 62},
	XCycle:                   {&words.TechniqueXCycle, 65},
	YCycle:                   {&words.TechniqueYCycle, 65},
	TurbotFish:               {&words.TechniqueTurbotFish, 66},
	XChain:                   {&words.TechniqueXChain, 66},
	Cycle:                    {&words.TechniqueCycle, 70},
	ForcingChain:             {&words.TechniqueForcingChain, 70},
	AlignedTriplet:           {&words.TechniqueAlignedTriplet, 75},
	Nishio:                   {&words.TechniqueNishio, 75},
	CellChains:               {&words.TechniqueCellChains, 80},
	RegionChains:             {&words.TechniqueRegionChains, 80},
	DynamicContradiction:     {&words.TechniqueDynamicContradiction, 85},
	DynamicDouble:            {&words.TechniqueDynamicDouble, 85},
	DynamicCell:              {&words.TechniqueDynamicCell, 85},
	DynamicRegion:            {&words.TechniqueDynamicRegion, 85},
	DynamicContradictionPlus: {&words.TechniqueDynamicContradictionPlus, 90},
	DynamicDoublePlus:        {&words.TechniqueDynamicDoublePlus, 90},
	DynamicCellPlus:          {&words.TechniqueDynamicCellPlus, 90},
	DynamicRegionPlus:        {&words.TechniqueDynamicRegionPlus, 90},
	Trial:                    {&words.TechniqueTrial, 95},
}

// Words returns the technique's name for people.
func (t Technique) Words() words.Text { return *techniques[t].name }

// String returns the technique's name in machine formats, as in "XY-Wing".
func (t Technique) String() string { return t.Words().In(words.English) }

// Base returns the technique's rating, before any supplement for a longer
// chain, a larger pattern or a hidden single outside a box.
func (t Technique) Base() Rating { return Rating{Tenths: techniques[t].tenths, AtLeast: t == Trial} }

// A TechniqueSet holds technique t in bit t.
type TechniqueSet uint64

// AllTechniques holds every technique that a step can have.
const AllTechniques TechniqueSet = 1<<(Trial+1) - 1<<FullHouse

// Has reports whether t is in the set.
func (s TechniqueSet) Has(t Technique) bool { return s>>t&1 != 0 }

// All yields the techniques in the set, in the order of their constants.
func (s TechniqueSet) All() iter.Seq[Technique] {
	return func(yield func(Technique) bool) {
		for rest := uint64(s); rest != 0 && yield(Technique(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

// Lookup returns the techniques that a name stands for, or the empty set. It
// takes either language, and overlooks case, spaces, punctuation and the words
// that players leave out: "xy-wing", "x cycle" and "naked triple" all serve. A
// name without its type, as in "unique rectangle", stands for every type.
func Lookup(name string) TechniqueSet {
	var found TechniqueSet
	key := nameKey(name)
	for t := range AllTechniques.All() {
		for _, lang := range []words.Lang{words.English, words.Japanese} {
			if full := nameKey(t.Words().In(lang)); key == full || key == strings.TrimRight(full, "1234") {
				found |= 1 << t
			}
		}
	}
	return found
}

// nameKey boils a name down to what tells it from the others.
func nameKey(name string) string {
	letters := strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			r -= '！' - '!' // full width
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
	return strings.NewReplacer(
		"triplet", "triple", "plus", "+", "type", "", "タイプ", "", "bidirectional", "", "exclusion", "",
		"forcingchains", "", "forcingx", "x", "andrefutation", "",
	).Replace(letters)
}
