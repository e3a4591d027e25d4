package words

// RateNotUnique is the error for rating a puzzle that was wrongly taken to be unique.
var RateNotUnique = Text{"only a puzzle with exactly one solution has a rating", "難易度を判定できるのは、解がちょうど1つの問題だけです"}
