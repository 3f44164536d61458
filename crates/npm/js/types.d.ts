// Derived from the Rust types by crates/commands/src/typescript.rs.

export type Analysis = { 
/**
 * Null for a ko, and for a sum whose canonical form is not quickly had.
 */
canonical: string | null, outcome: Outcome | null, atTax: Sides<Exact> | null, 
/**
 * The komaster that the other fields are for, if the position has a ko or a Go region.
 */
chosenKomaster?: Player, notices: Array<Notice>, 
/**
 * With `moves`.
 */
winningMoves?: Sides<Array<WinningMove>>, 
/**
 * With `belowZero`, if there are such walls.
 */
belowZero?: Walls, leftStop: Exact | null, rightStop: Exact | null, mean: Exact | null, temperature: Exact | null, leftWall: Array<Corner> | null, rightWall: Array<Corner> | null, } & Partial<KoFields> & Partial<Construction> & Partial<Details>;

export type Bend = { tax: Exact, value: Exact, cause: BendCause, 
/**
 * The options that hold the wall just below the bend and just above it.
 */
below: number, above: number, };

export type BendCause = "handover" | "inherited" | "both";

export type BestMoves = { options: Array<number>, 
/**
 * The line of play, with each position in short.
 */
line: Array<string>, };

export type Board = { regions: Array<Region>, estimate: Sides<Exact> | null, 
/**
 * Where best play is sure to end, for each first player.
 */
bounds: Sides<Interval> | null, bestMove: Sides<BoardMove | null>, play: Sides<Array<Playout> | null>, 
/**
 * Why the walls are null, if they are.
 */
missing: string | null, 
/**
 * The komaster that the other fields are for, if the position has a ko or a Go region.
 */
chosenKomaster?: Player, notices: Array<Notice>, leftStop: Exact | null, rightStop: Exact | null, mean: Exact | null, temperature: Exact | null, leftWall: Array<Corner> | null, rightWall: Array<Corner> | null, };

export type BoardMove = { player: Player, 
/**
 * The index of the region.
 */
region: number, 
/**
 * What the region became, in short.
 */
to: string, 
/**
 * How much worse this is than the best move.
 */
loss: Exact, givesUpWin: boolean, };

export type CensusOptions = Partial<{ 
/**
 * Values of variables, such as `n in 0..20`
 */
ranges: string, 
/**
 * Conditions on variables, such as `a <= b`
 */
orderings: string, 
/**
 * What to test on each row, such as `Birthday(G) <= n`
 */
claim: string, 
/**
 * Columns to add, parted by `;`
 */
columns: string, 
/**
 * Take only the rows that this claim holds on
 */
only: string, 
/**
 * Give the text of a file in place of the table
 */
format: "csv" | "latex", }>;

/**
 * The top level is the first false step, or else the first.
 */
export type Comparison = { steps?: Array<Step>, notices: Array<Notice>, secondNotices?: Array<Notice>, relation: Relation, 
/**
 * A move that wins the difference, for each player who has one.
 */
winningMove: Sides<string | null>, 
/**
 * Two positions that were given apart have no sign, and so nothing that holds or fails.
 */
sign?: string, holds?: boolean, };

/**
 * What `construction` adds. Options are named by their index.
 */
export type Construction = { options: Sides<Array<Option>>, 
/**
 * Whether moves of a sum are left out for their incentive.
 */
pruned: boolean, bends: Sides<Array<Bend>>, 
/**
 * The tax up to which the mast has each player's colour.
 */
colours: Sides<Exact | null>, 
/**
 * Null unless the position is hot.
 */
verdict: Verdict | null, 
/**
 * Null unless a `tax` is given.
 */
bestMoves: Sides<BestMoves> | null, };

/**
 * What a move gives at each tax. It goes on with `slope` after its last corner.
 */
export type Contribution = { corners: Array<Corner>, slope: Exact, };

/**
 * A point of a [`Piecewise`] function.
 */
export type Corner = { tax: Exact, value: Exact, };

/**
 * A way to read the crossover off a follow-up's thermograph. None is always right.
 */
export type CrossoverRule = "footRule" | "footLaw" | "halfGap";

/**
 * What `details` adds. Each text is in short, and null if it is out of reach.
 */
export type Details = { incentives: Sides<Array<string>> | null, reduced: string | null, 
/**
 * Only an all-small game has one.
 */
atomicWeight: string | null, 
/**
 * The game cooled by the `tax`, if one is given.
 */
cooled: string | null, };

export type Drawing = Partial<{ figure: Figure, format: FigureFormat, 
/**
 * Draw the tax line here
 */
tax: Exact | number, 
/**
 * Draw the options' contributions
 */
construction: boolean, 
/**
 * Take the options from the canonical form
 */
canonical: boolean, 
/**
 * Continue the walls down to tax -1
 */
belowZero: boolean, 
/**
 * Add a ko's walls for the other komaster, dashed
 */
bothKomasters: boolean, 
/**
 * Who starts in the tree, or whose move is studied
 */
mover: Player, 
/**
 * Which move, region or step of a chain, from 1
 */
nth: number, 
/**
 * Put this above the figure
 */
title: string | null, 
/**
 * Use greys, for print
 */
grey: boolean, 
/**
 * Draw the axes alone, for an exercise
 */
emptyAxes: boolean, 
/**
 * Say Black and White, count and move value
 */
blackWhite: boolean, numbers: Numbers, pool: Family, }>;

/**
 * An exact rational of any size. Arithmetic never wraps or rounds.
 *
 * It prints in lowest terms (`-7/2`), and parses from what it prints.
 */
export type Exact = string;

export type Extras = Partial<{ 
/**
 * Also give what each player gets at this tax
 */
tax: Exact | number, 
/**
 * Spend most of the budget on the canonical form of a large sum or a Go region
 */
canonical: boolean, 
/**
 * Also list each player's winning moves
 */
moves: boolean, 
/**
 * Add the options, bends, mast colours, verdict and best moves to the JSON
 */
construction: boolean, 
/**
 * Add the walls from tax -1 to the JSON
 */
belowZero: boolean, 
/**
 * Add the incentives, reduced form, atomic weight and cooled game to the JSON
 */
details: boolean, }>;

/**
 * Why a text has no result.
 */
export type Failure = { 
/**
 * The text that is at fault, such as the `"position"` or the `"second"` of a comparison.
 */
field: Field, message: string, 
/**
 * `start` and `end` count code points from 0.
 */
start: number, end: number, 
/**
 * Each fix is the whole text, mended.
 */
fixes: Array<string>, };

export type Family = Partial<{ 
/**
 * Values of variables, such as 'b, c in 0..8' or 'd in 0..4 step 1/2'
 */
ranges: string, 
/**
 * A condition on variables, such as 'b > c >= d'
 */
orderings: string, }>;

export type Fate = "repeats" | "dominated" | "reverses" | "superseded";

/**
 * The index of the option that one repeats or is dominated by, or the reply that it reverses through.
 */
export type FateCause = number | string;

/**
 * The text of a request that a failure points into.
 */
export type Field = "position" | "second" | "ranges" | "orderings" | "claim" | "columns" | "filter" | "across" | "up" | "given" | "determined";

export type Figure = "walls" | "tree" | "sente" | "results" | "board" | "copies" | "compare" | "scatter" | "position";

export type FigureFormat = "svg" | "tikz";

/**
 * Each is null where a ko leaves only a band, or a board is past the budget.
 */
export type Figures = { leftStop: Exact | null, rightStop: Exact | null, mean: Exact | null, temperature: Exact | null, leftWall: Array<Corner> | null, rightWall: Array<Corner> | null, };

export type FollowUp = { 
/**
 * Null in a very large sum.
 */
canonical: string | null, temperature: Exact | null, 
/**
 * On a board of many small moves, the move must be answered while the best move elsewhere is
 * worth less than this. This and the next three are null for a number, and for a ko.
 */
answeredBelow: Exact | null, footHeight: Exact | null, 
/**
 * Beside one switch and nothing else, the move is answered while that is at most this size.
 */
crossover: Exact | null, 
/**
 * On a board of many small moves, answering loses nothing up to this.
 */
answerableUntil: Exact | null, predictions: Array<Prediction>, ko: KoFollowUp | null, };

export type GoCause = "gainsNothing" | "smallerFight" | "wrongPoint" | "wrongOrder";

export type GoColour = "black" | "white";

/**
 * The numbers of each player's five costliest moves, the worst first.
 */
export type GoCostliest = { black: Array<number>, white: Array<number>, };

export type GoFight = { name: string, 
/**
 * The points in play, such as `"E19"`.
 */
points: Array<string>, 
/**
 * The region as a position of the notation.
 */
position: string, 
/**
 * What a move gains.
 */
moveValue: GoMoveValue, frame: GoFrame, kind: GoFightKind, 
/**
 * Black's lead over the points in play.
 */
count: Exact, 
/**
 * Each colour's best move in it, or `"pass"`.
 */
best: GoSides<string>, };

/**
 * One colour's sente is the other's reverse sente.
 */
export type GoFightKind = "gote" | "blackSente" | "whiteSente" | "ko" | "unclear";

/**
 * Whether the move value is given as the answer, or as an estimate, or the user drew the region.
 */
export type GoFrame = "stable" | "uncertain" | "marked";

export type GoLineMove = { colour: GoColour, point: string, };

export type GoLoss = { low: Exact, high: Exact, };

export type GoMap = { stage: GoStage, 
/**
 * If it is too early, the number of the move after which the endgame begins, unless the record ends first.
 */
endgameBegins: number | null, 
/**
 * The stones that are taken as dead.
 */
dead: Array<string>, 
/**
 * A stone of each large group whose life is in doubt.
 */
groupsInDoubt: Array<string>, 
/**
 * Black's lead by the count, with prisoners and komi. It is null if it is too early, or for part of a board.
 */
score: Exact | null, 
/**
 * The lead that Black can expect at the end, given whose turn it is. It is null where the score is.
 */
forecast: Exact | null, 
/**
 * Whether the score rests on an estimate.
 */
isEstimate: boolean, 
/**
 * Black's final lead when each colour starts, if the sum of all the fights has been solved.
 */
bestResult: GoSides<Exact> | null, 
/**
 * Where each colour should play, such as `"E19"` or `"pass"`. Both are null if it is too early.
 */
best: GoSides<string | null>, 
/**
 * Each colour's settled points.
 */
territory: GoSides<Array<string>>, 
/**
 * Every fight in which a move gains something, the hottest first.
 */
regions: Array<GoFight>, 
/**
 * The number of the last move before the position. It is 0 at the start of a game.
 */
move: number, 
/**
 * The number of the last move of the variation that can be played.
 */
lastMove: number, 
/**
 * It counts from 1, in the order of the file.
 */
variation: number, variations: number, 
/**
 * The moves that an exported file has tried from there, such as `"E19"` or `"pass"`.
 */
tried: Array<string>, 
/**
 * After those.
 */
turn: GoColour, 
/**
 * The stones that each player has taken in the record.
 */
prisoners: GoPrisoners, komi: Exact, scoring: GoScoring, 
/**
 * As in SGF, such as `"W+6.5"`.
 */
result: string | null, comment: string | null, 
/**
 * Why the variation ends early.
 */
notices: Array<Notice>, };

export type GoMoveValue = { low: Exact, high: Exact, };

export type GoOptions = Partial<{ 
/**
 * Put this many more layers of points in play round each region
 */
grow: number, 
/**
 * Take the position after the move with this number
 */
move: number | null, 
/**
 * Follow this variation to its end, or to --move. They count from 1, in the order of the file
 */
variation: number | null, 
/**
 * Take this diagram of a post, or this game of a collection, from 1
 */
nth: number | null, 
/**
 * Find every fight of the board, its count, and where to play
 */
map: boolean, 
/**
 * Find the fight at this point, such as E19
 */
at: Array<string>, 
/**
 * Say what each move of the endgame loses, or each move after --move
 */
review: boolean, 
/**
 * Write the review as SGF, with comments and variations
 */
sgf: boolean, }>;

export type GoPrisoners = { black: number, white: number, };

export type GoRegion = { name: string, 
/**
 * The points in play, such as `"E19"`.
 */
points: Array<string>, 
/**
 * The region as a position of the notation.
 */
position: string, 
/**
 * What a move gains, as the sentence says it. It is null if the fight is too open to count.
 */
moveValue: GoMoveValue | null, frame: GoFrame, 
/**
 * Null if a band leaves it open.
 */
kind: KoKind | null, 
/**
 * Whether the budget, and not a cycle, left a Go region as a band.
 */
overBudget: boolean, komaster: Sides<KoWalls>, };

export type GoRegions = { 
/**
 * The stones that are taken as dead.
 */
dead: Array<string>, regions: Array<GoRegion>, 
/**
 * The number of the last move before the position. It is 0 at the start of a game.
 */
move: number, 
/**
 * The number of the last move of the variation that can be played.
 */
lastMove: number, 
/**
 * It counts from 1, in the order of the file.
 */
variation: number, variations: number, 
/**
 * The moves that an exported file has tried from there, such as `"E19"` or `"pass"`.
 */
tried: Array<string>, 
/**
 * After those.
 */
turn: GoColour, 
/**
 * The stones that each player has taken in the record.
 */
prisoners: GoPrisoners, komi: Exact, scoring: GoScoring, 
/**
 * As in SGF, such as `"W+6.5"`.
 */
result: string | null, comment: string | null, 
/**
 * Why the variation ends early.
 */
notices: Array<Notice>, };

export type GoReview = { 
/**
 * In the order of play. There are none if the game ends before the endgame.
 */
moves: Array<GoReviewedMove>, costliest: GoCostliest, 
/**
 * It is false if the review was stopped before the last move.
 */
isComplete: boolean, summary: string, 
/**
 * The number of the last move before the position. It is 0 at the start of a game.
 */
move: number, 
/**
 * The number of the last move of the variation that can be played.
 */
lastMove: number, 
/**
 * It counts from 1, in the order of the file.
 */
variation: number, variations: number, 
/**
 * The moves that an exported file has tried from there, such as `"E19"` or `"pass"`.
 */
tried: Array<string>, 
/**
 * After those.
 */
turn: GoColour, 
/**
 * The stones that each player has taken in the record.
 */
prisoners: GoPrisoners, komi: Exact, scoring: GoScoring, 
/**
 * As in SGF, such as `"W+6.5"`.
 */
result: string | null, comment: string | null, 
/**
 * Why the variation ends early.
 */
notices: Array<Notice>, };

export type GoReviewedMove = { number: number, colour: GoColour, 
/**
 * Such as `"D4"`, or `"pass"`.
 */
point: string, 
/**
 * In points. It is null where it is not known.
 */
loss: GoLoss | null, 
/**
 * Whether the loss comes from solving all the fights together. Otherwise it is an estimate.
 */
isExact: boolean, 
/**
 * A point or `"pass"`, if the move is a mistake.
 */
better: string | null, 
/**
 * The better move, and best play for as long as it stays in that fight.
 */
line: Array<GoLineMove>, cause: GoCause | null, 
/**
 * Why it is a mistake, in words.
 */
reason: string | null, 
/**
 * The lead that Black can expect before the move, if the board can be counted.
 */
count: Exact | null, 
/**
 * What a move in the hottest fight gains, before the move.
 */
temperature: Exact, };

export type GoScoring = "japanese" | "area";

export type GoSides<T> = { black: T, white: T, };

export type GoStage = "tooEarly" | "endgame" | "over" | "partOfBoard";

/**
 * A closed range of numbers, which may be a single one.
 */
export type Interval = { from: Exact, to: Exact, };

/**
 * What a ko or a Go region adds.
 */
export type KoFields = { 
/**
 * Null if a band leaves it open.
 */
kind: KoKind | null, 
/**
 * Whether the budget, and not a cycle, left a Go region as a band.
 */
overBudget: boolean, komaster: Sides<KoWalls>, };

/**
 * What can be said of a move that leaves a ko. Scripts get these fields under these names.
 */
export type KoFollowUp = { komaster: Player, 
/**
 * Whether the move itself takes a ko.
 */
isCapture: boolean, 
/**
 * Among many small moves, the ambients at which it is answered. They are missing for a
 * capture, which cannot be answered in kind, and for a band.
 */
answered: Array<Interval> | null, };

/**
 * Whether it matters who is komaster.
 */
export type KoKind = "placid" | "hyperactive";

/**
 * The walls for one komaster. Where they are a band, the true ones lie between `low` and `high`.
 */
export type KoWalls = { exact: true, mean: Exact, temperature: Exact, leftWall: Array<Corner>, rightWall: Array<Corner>, } | { exact: false, low: Walls, high: Walls, 
/**
 * The positions round a cycle that causes the band. A Go region names none.
 */
cycle?: Array<string>, };

/**
 * A remark on text that was read, but may mean something else.
 */
export type Notice = { message: string, 
/**
 * `start` and `end` count code points from 0.
 */
start: number, end: number, 
/**
 * Each fix is the whole text, mended.
 */
fixes: Array<string>, };

/**
 * How a number that is not whole is written.
 */
export type Numbers = "fractions" | "mixed" | "decimals";

export type Opening = { name: string, 
/**
 * The position after the move, as text that reads back. Null if that would be too long.
 */
to: string | null, };

export type Option = { 
/**
 * The position after the move, as text that reads back.
 */
to: string, 
/**
 * The move's name under its ruleset.
 */
name: string | null, mean: Exact | null, temperature: Exact | null, wins: boolean, contribution: Contribution | null, 
/**
 * The taxes at which it holds the wall.
 */
best: Array<Interval>, 
/**
 * Why it is not in the canonical form.
 */
fate: Fate | null, by: FateCause | null, };

/**
 * Who wins when the player with no move loses.
 */
export type Outcome = "left" | "right" | "first" | "second";

/**
 * Left maximises and Right minimises.
 */
export type Player = "left" | "right";

/**
 * A game in which the first player follows a strategy, with ties going to the region written
 * first, and the other keeps the exact result. It is the worst such game for the first player.
 */
export type Playout = { strategy: Strategy, steps: Array<BoardMove>, result: Exact, 
/**
 * False if the search ran out of budget: the worst case is then this result, or worse.
 */
isWorstCase: boolean, 
/**
 * What the strategy loses if its own ties go the worst way, where that is found to be more.
 */
withOtherTies: Shortfall | null, };

/**
 * Scripts get these fields under these names.
 */
export type Prediction = { reading: CrossoverRule, predicted: Exact, 
/**
 * Whether the prediction is the crossover.
 */
holds: boolean, };

/**
 * One term of the sum. Its figures are null where a ko leaves only a band.
 */
export type Region = { text: string, mean: Exact | null, temperature: Exact | null, leftStop: Exact | null, rightStop: Exact | null, verdict: Verdict | null, komaster: Sides<KoWalls> | null, };

/**
 * How one game compares with another.
 */
export type Relation = "greater" | "less" | "equal" | "confused";

/**
 * The row for n + `period` is that for n, for each n from `from` on.
 */
export type Repetition = { period: Exact, from: Exact, 
/**
 * What the value gains in each period, if it does not come back the same.
 */
gain: Exact | null, gainIn: "number" | "nimValue" | "ups" | null, isProved: boolean, theorem: "subtraction" | "guySmith" | null, };

export type Sente = { mover: Player, followUps: Array<FollowUp>, 
/**
 * The komaster that the other fields are for, if the position has a ko or a Go region.
 */
chosenKomaster?: Player, notices: Array<Notice>, };

export type SenteOptions = Partial<{ 
/**
 * Whose moves
 */
mover: Player, }>;

export type Settings = Partial<{ 
/**
 * Allow this many times the default work, which is several seconds and under 1 GiB
 */
budget: number, 
/**
 * Who wins every ko fight: left, unless an exported Go file says right
 */
komaster: Player, }>;

/**
 * How a game of a strategy ends, beside best play. Scripts get these fields under these names.
 */
export type Shortfall = { loss: Exact, 
/**
 * Whether it loses a game that best play wins.
 */
givesUpWin: boolean, 
/**
 * Whether every choice was tried.
 */
isWorstCase: boolean, };

/**
 * One `T` for each player, indexed by [`Player`].
 */
export type Sides<T> = { left: T, right: T, };

export type Step = { relation: Relation, 
/**
 * A move that wins the difference, for each player who has one.
 */
winningMove: Sides<string | null>, 
/**
 * Two positions that were given apart have no sign, and so nothing that holds or fails.
 */
sign?: string, holds?: boolean, };

/**
 * A way to choose moves on a board.
 */
export type Strategy = "best" | "hottestFirst" | "sentestrat";

export type TablePattern = { 
/**
 * In words.
 */
summary: string, values: Repetition | null, outcomes: Repetition | null, };

export type ValueRow = { position: string, variables: { [key in string]: Exact }, 
/**
 * The canonical form. It is null if the position is not solved.
 */
value: string | null, outcome: Outcome | null, 
/**
 * Why the position is not solved.
 */
error?: string, claim?: "holds" | "fails" | "undefined", 
/**
 * The value in each added column, or null where it is undefined.
 */
columns?: Array<string | null>, };

export type ValueTable = { pattern: TablePattern, 
/**
 * It is false if the table was stopped before its last row.
 */
isComplete: boolean, rows: Array<ValueRow>, };

/**
 * Whose move a hot position is, as a Go player would ask.
 */
export type Verdict = { "sente": Player } | { "ambiguous": Player } | "gote";

/**
 * Each wall is its corners, up to the temperature.
 */
export type Walls = { mean: Exact, temperature: Exact, leftWall: Array<Corner>, rightWall: Array<Corner>, };

export type Winner = { outcome: Outcome, 
/**
 * Null for a player who loses by starting, and for one whose win has no move in reach, as in 1/3.
 */
winningMove: Sides<Opening | null>, notices: Array<Notice>, };

export type WinningMove = { name: string, 
/**
 * The position after the move, as text that reads back.
 */
to: string, };
