package words

// The flags that describe the input.
var (
	BadSize    = Text{"{0} is not a size: give a side, as in 16, or a box's rows and columns, as in 2x3", "{0} はサイズとして読めません。16 のような一辺のマス数か、2x3 のようなブロックの行数と列数を指定してください"}
	BadVariant = Text{"{0} is not a variant: choose from {1}", "{0} というルールはありません。{1} から選んでください"}
	BadSymbols = Text{"{0} is not a set of symbols: choose from digits, letters, hex, numbers", "{0} という記号の種類はありません。digits、letters、hex、numbers から選んでください"}
)

// Faults of a whole input.
var (
	NoPuzzle = Text{"no puzzle found", "問題が見つかりません"}
)

// Faults of one record.
var (
	CellCount = Text{"found {0} {0|cell|cells}, expected {1}", "{0} マスあります（{1} マス必要です）"}
	BadCell   = Text{"{0} holds {1}, expected a blank or {2}", "{0} の {1} は読めません（空白マスか {2} が必要です）"}
	SecondSum = Text{"the cage at {0} has two sums", "{0} のケージに合計が 2 つあります"}
)

// Game IDs of Solo.
var (
	SoloSeed   = Text{`this is a random seed of Solo; use the game ID, which has ":" in place of "#"`, "これは Solo の乱数シードです。「#」ではなく「:」を含むゲーム ID を使ってください"}
	SoloParts  = Text{"the Solo game ID has {0} {0|part|parts} between commas, expected {1}", "Solo のゲーム ID がカンマ区切りで {0} 個の部分からなっています（{1} 個必要です）"}
	SoloSyntax = Text{"the Solo game ID is damaged at {0}", "Solo のゲーム ID が {0} の部分で壊れています"}
)
