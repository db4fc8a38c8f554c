package theme

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/draw/scene"
)

// A Layer orders painting: higher layers cover lower ones, whatever was drawn first.
type Layer int

// The layers, from the bottom.
const (
	Areas Layer = iota
	Grids
	Crowds
	Pieces
	Lines
	Answers
	Actives
	Marks
	ActiveMarks
	Texts
)

// The three stroke weights.
const (
	thin   = 0.95 // over a pixel at the default width, so that half of one is always inked
	medium = 1.5
	heavy  = 2.6
)

// A Style is how a role is painted. Joins are round, and so are the ends of undashed lines.
type Style struct {
	Layer        Layer
	Fill, Stroke Colour
	Width        float64
	Dash         []float64
}

var styles = map[scene.Role]Style{
	scene.Paper:      {Areas, Paper, None, 0, nil},
	scene.Tint:       {Areas, tint, muted, thin, nil},
	scene.Zone:       {Areas, tint, muted, thin, []float64{5, 3}},
	scene.AnswerArea: {Areas, answerTint, answer, thin, nil},
	scene.ActiveArea: {Areas, accentTint, accent, thin, nil},

	scene.Cell:        {Pieces, Paper, muted, thin, nil},
	scene.Tone1:       {Pieces, tone1, edge, thin, nil},
	scene.Tone2:       {Pieces, tone2, edge, thin, nil},
	scene.Tone3:       {Pieces, tone3, edge, thin, nil},
	scene.Tone4:       {Pieces, tone4, edge, thin, nil},
	scene.Tone5:       {Pieces, tone5, edge, thin, nil},
	scene.Solid:       {Pieces, ink, ink, thin, nil},
	scene.AnswerPiece: {Answers, answerTint, answer, heavy, nil},
	scene.ActivePiece: {Actives, accentFill, accent, heavy, nil},

	scene.Grid:         {Grids, None, faint, thin, nil},
	scene.Ghost:        {Grids, None, faint, medium, []float64{2, 2}},
	scene.Rule:         {Lines, None, muted, thin, nil},
	scene.Guide:        {Lines, None, muted, thin, []float64{5, 3}},
	scene.Dotted:       {Lines, None, ink, medium, []float64{1.5, 2.5}},
	scene.Provisional:  {Lines, None, ink, medium, []float64{6, 4}},
	scene.DashDot:      {Lines, None, ink, medium, []float64{9, 3, 1.5, 3}},
	scene.LongDash:     {Lines, None, ink, medium, []float64{15, 4}},
	scene.Settled:      {Lines, None, ink, medium, nil},
	scene.Answer:       {Answers, None, answer, heavy, nil},
	scene.ActiveRule:   {Actives, None, accent, thin, nil},
	scene.ActiveDashed: {Actives, None, accent, medium, []float64{6, 4}},
	scene.Active:       {Actives, None, accent, heavy, nil},

	scene.Speck:         {Crowds, muted, None, 0, nil},
	scene.DiscardedMark: {Marks, None, muted, thin, nil},
	scene.PendingMark:   {Marks, Paper, ink, thin, nil},
	scene.SettledMark:   {Marks, ink, None, 0, nil},
	scene.AnswerMark:    {ActiveMarks, answer, None, 0, nil},
	scene.ActiveMark:    {ActiveMarks, accent, None, 0, nil},
	scene.AnswerRing:    {ActiveMarks, None, answer, medium, nil},
	scene.ActiveRing:    {ActiveMarks, None, accent, medium, nil},

	scene.Label:       {Texts, ink, None, 0, nil},
	scene.Note:        {Texts, muted, None, 0, nil},
	scene.ActiveLabel: {Texts, accent, None, 0, nil},
	scene.AnswerLabel: {Texts, answer, None, 0, nil},
	scene.Inverse:     {Texts, Paper, None, 0, nil},
}

// Roles lists every role, sorted.
func Roles() []scene.Role { return slices.Sorted(maps.Keys(styles)) }

// OfRole returns a role's style.
func OfRole(role scene.Role) Style { return styles[role] }

// Of returns an item's style: its role's, adjusted if the item is solid or thin.
func Of(item *scene.Item) Style {
	style := styles[item.Role]
	if item.Solid {
		return Style{Layer: style.Layer, Fill: style.Stroke}
	}
	if item.Thin != 0 {
		style.Width = max(scene.Snap(style.Width*item.Thin), 0.01)
	}
	return style
}

// Style returns an item's style in a theme. Print has no faint ink, so it dots a grid instead.
func (t Theme) Style(item *scene.Item) Style {
	style := Of(item)
	if t == Print && item.Role == scene.Grid && !item.Solid {
		style.Dash = []float64{1.5, 2}
	}
	return style
}
