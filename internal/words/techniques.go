package words

// The names of the solving techniques. The English ones are also the names in
// machine formats, so they never change.
var (
	TechniqueNone                     = Text{"None", "なし"}
	TechniqueFullHouse                = Text{"Full House", "フルハウス"}
	TechniqueHiddenSingle             = Text{"Hidden Single", "隠れシングル"}
	TechniqueDirectPointing           = Text{"Direct Pointing", "ダイレクト・ポインティング"}
	TechniqueDirectClaiming           = Text{"Direct Claiming", "ダイレクト・クレーミング"}
	TechniqueDirectHiddenPair         = Text{"Direct Hidden Pair", "ダイレクト隠れ二国同盟"}
	TechniqueNakedSingle              = Text{"Naked Single", "ネイキッドシングル"}
	TechniqueDirectHiddenTriplet      = Text{"Direct Hidden Triplet", "ダイレクト隠れ三国同盟"}
	TechniqueCageCombination          = Text{"Cage Combination", "ケージの組み合わせ"}
	TechniquePointing                 = Text{"Pointing", "ポインティング"}
	TechniqueClaiming                 = Text{"Claiming", "クレーミング"}
	TechniqueGeneralizedPointing      = Text{"Generalized Pointing", "拡張ポインティング"}
	TechniqueNakedPair                = Text{"Naked Pair", "二国同盟"}
	TechniqueInnies                   = Text{"Innies", "イニー"}
	TechniqueOuties                   = Text{"Outies", "アウティー"}
	TechniqueXWing                    = Text{"X-Wing", "Xウィング"}
	TechniqueHiddenPair               = Text{"Hidden Pair", "隠れ二国同盟"}
	TechniqueNakedTriplet             = Text{"Naked Triplet", "三国同盟"}
	TechniqueSwordfish                = Text{"Swordfish", "ソードフィッシュ"}
	TechniqueHiddenTriplet            = Text{"Hidden Triplet", "隠れ三国同盟"}
	TechniqueXYWing                   = Text{"XY-Wing", "XYウィング"}
	TechniqueXYZWing                  = Text{"XYZ-Wing", "XYZウィング"}
	TechniqueUniqueRectangle1         = Text{"Unique Rectangle type 1", "ユニークレクタングル タイプ1"}
	TechniqueUniqueRectangle2         = Text{"Unique Rectangle type 2", "ユニークレクタングル タイプ2"}
	TechniqueUniqueRectangle3         = Text{"Unique Rectangle type 3", "ユニークレクタングル タイプ3"}
	TechniqueUniqueRectangle4         = Text{"Unique Rectangle type 4", "ユニークレクタングル タイプ4"}
	TechniqueUniqueLoop1              = Text{"Unique Loop type 1", "ユニークループ タイプ1"}
	TechniqueUniqueLoop2              = Text{"Unique Loop type 2", "ユニークループ タイプ2"}
	TechniqueUniqueLoop3              = Text{"Unique Loop type 3", "ユニークループ タイプ3"}
	TechniqueUniqueLoop4              = Text{"Unique Loop type 4", "ユニークループ タイプ4"}
	TechniqueNakedQuad                = Text{"Naked Quad", "四国同盟"}
	TechniqueJellyfish                = Text{"Jellyfish", "ジェリーフィッシュ"}
	TechniqueHiddenQuad               = Text{"Hidden Quad", "隠れ四国同盟"}
	TechniqueBUG1                     = Text{"BUG type 1", "BUG タイプ1"}
	TechniqueBUG2                     = Text{"BUG type 2", "BUG タイプ2"}
	TechniqueBUG3                     = Text{"BUG type 3", "BUG タイプ3"}
	TechniqueBUG4                     = Text{"BUG type 4", "BUG タイプ4"}
	TechniqueAlignedPair              = Text{"Aligned Pair Exclusion", "アラインド・ペア除外"}
	TechniqueXCycle                   = Text{"Bidirectional X-Cycle", "Xサイクル"}
	TechniqueYCycle                   = Text{"Bidirectional Y-Cycle", "Yサイクル"}
	TechniqueTurbotFish               = Text{"Turbot Fish", "ターボットフィッシュ"}
	TechniqueXChain                   = Text{"Forcing X-Chain", "Xチェーン"}
	TechniqueCycle                    = Text{"Bidirectional Cycle", "双方向サイクル"}
	TechniqueForcingChain             = Text{"Forcing Chain", "フォーシングチェーン"}
	TechniqueAlignedTriplet           = Text{"Aligned Triplet Exclusion", "アラインド・トリプル除外"}
	TechniqueNishio                   = Text{"Nishio Forcing Chains", "ニシオ"}
	TechniqueCellChains               = Text{"Cell Forcing Chains", "マスのフォーシングチェーン"}
	TechniqueRegionChains             = Text{"Region Forcing Chains", "領域のフォーシングチェーン"}
	TechniqueDynamicContradiction     = Text{"Dynamic Contradiction Forcing Chains", "動的フォーシングチェーン・矛盾型"}
	TechniqueDynamicDouble            = Text{"Dynamic Double Forcing Chains", "動的フォーシングチェーン・二択型"}
	TechniqueDynamicCell              = Text{"Dynamic Cell Forcing Chains", "動的フォーシングチェーン・マス型"}
	TechniqueDynamicRegion            = Text{"Dynamic Region Forcing Chains", "動的フォーシングチェーン・領域型"}
	TechniqueDynamicContradictionPlus = Text{"Dynamic Contradiction Forcing Chains (+)", "動的フォーシングチェーン・矛盾型（＋）"}
	TechniqueDynamicDoublePlus        = Text{"Dynamic Double Forcing Chains (+)", "動的フォーシングチェーン・二択型（＋）"}
	TechniqueDynamicCellPlus          = Text{"Dynamic Cell Forcing Chains (+)", "動的フォーシングチェーン・マス型（＋）"}
	TechniqueDynamicRegionPlus        = Text{"Dynamic Region Forcing Chains (+)", "動的フォーシングチェーン・領域型（＋）"}
	TechniqueTrial                    = Text{"Trial and Refutation", "仮置きと背理法"}
)
