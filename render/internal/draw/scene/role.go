package scene

// A Role says what an item means. Themes turn roles into paint.
//
// The five states look the same in every kind: pending is hollow and thin, active is heavy and in
// the accent, settled is solid, discarded is crossed or struck, and the answer is heaviest.
type Role string

// Areas, each with an outline so that it survives a photocopier.
const (
	Paper      Role = "paper"       // hides what is beneath; no outline
	Tint       Role = "tint"        // a region that matters but is not in play
	Zone       Role = "zone"        // a region with dashed edges, such as the strip
	AnswerArea Role = "answer-area" // the inside of the answer
	ActiveArea Role = "active-area" // the region in play
)

// Pieces: outlined shapes that may hold text.
const (
	Cell        Role = "cell" // pending
	Tone1       Role = "tone1"
	Tone2       Role = "tone2"
	Tone3       Role = "tone3"
	Tone4       Role = "tone4"
	Tone5       Role = "tone5"
	Solid       Role = "solid" // filled with ink; text on it is Inverse
	ActivePiece Role = "active-piece"
	AnswerPiece Role = "answer-piece"
)

// Tone returns one of five settled fills, from the lightest (1) to the darkest (5).
func Tone(n int) Role { return [...]Role{Tone1, Tone2, Tone3, Tone4, Tone5}[min(max(n, 1), 5)-1] }

// Lines.
const (
	Grid         Role = "grid"        // labels may cross it freely
	Ghost        Role = "ghost"       // an earlier state, beneath the present one
	Rule         Role = "rule"        // axes, frames, dimensions, leaders
	Guide        Role = "guide"       // thin dashes: a construction line
	Dotted       Role = "dotted"      // something imagined
	Provisional  Role = "provisional" // dashes: may yet change
	DashDot      Role = "dash-dot"    // with LongDash, further patterns for a chart's curves
	LongDash     Role = "long-dash"
	Settled      Role = "settled"
	Answer       Role = "answer"
	ActiveRule   Role = "active-rule"
	ActiveDashed Role = "active-dashed"
	Active       Role = "active"
)

// Marks stand for points. No placed label may touch one, other than a Speck.
const (
	Speck         Role = "speck" // one of a crowd
	DiscardedMark Role = "discarded-mark"
	PendingMark   Role = "pending-mark"
	SettledMark   Role = "settled-mark"
	AnswerMark    Role = "answer-mark"
	ActiveMark    Role = "active-mark"
	AnswerRing    Role = "answer-ring"
	ActiveRing    Role = "active-ring"
)

// Text.
const (
	Label       Role = "label"
	Note        Role = "note" // secondary, or discarded
	ActiveLabel Role = "active-label"
	AnswerLabel Role = "answer-label"
	Inverse     Role = "inverse"
)
