// Package text sets lines of prose and maths in the embedded fonts.
//
// Its input is markup: plain text with TeX between dollar signs. Outside maths, a backslash makes
// the next character literal.
package text

import (
	"strings"

	"github.com/cleave/cleave/render/internal/tex"
)

// Literal returns markup that shows s exactly, for text that users wrote.
func Literal(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, `\`, `\\`), `$`, `\$`)
}

// A Part is a stretch of prose, or a formula.
type Part struct {
	Prose   string
	Formula tex.Row // nil for prose
}

// Parse splits markup into its parts.
func Parse(markup string) ([]Part, error) {
	var parts []Part
	var pending strings.Builder
	inMaths := false
	for i := 0; i < len(markup); i++ {
		switch c := markup[i]; {
		case c == '\\' && i+1 < len(markup):
			if inMaths {
				pending.WriteByte(c)
			}
			i++
			pending.WriteByte(markup[i])
		case c != '$':
			pending.WriteByte(c)
		case inMaths:
			formula, err := tex.Parse(pending.String(), tex.Macros{})
			if err != nil {
				return nil, err
			}
			parts = append(parts, Part{Formula: append(tex.Row{}, formula...)})
			pending.Reset()
			inMaths = false
		default:
			if pending.Len() > 0 {
				parts = append(parts, Part{Prose: pending.String()})
			}
			pending.Reset()
			inMaths = true
		}
	}
	if inMaths {
		return nil, &tex.Error{Offset: len(markup), Message: "a $ is never closed"}
	}
	if pending.Len() > 0 {
		parts = append(parts, Part{Prose: pending.String()})
	}
	return parts, nil
}

// Plain returns the parts as readable text.
func Plain(parts []Part) string {
	var b strings.Builder
	for _, part := range parts {
		if part.Formula != nil {
			b.WriteString(tex.Plain(part.Formula))
		}
		b.WriteString(part.Prose)
	}
	return b.String()
}
