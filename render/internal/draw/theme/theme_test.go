package theme

import (
	"math"
	"testing"
)

func luminance(t Theme, c Colour) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	rgb := t.RGB(c)
	return 0.2126*linear(rgb.R) + 0.7152*linear(rgb.G) + 0.0722*linear(rgb.B)
}

func TestTextHasContrastOnPaperAndOnTints(t *testing.T) {
	check := func(theme Theme, text Colour, backgrounds ...Colour) {
		for _, background := range backgrounds {
			a, b := luminance(theme, text)+0.05, luminance(theme, background)+0.05
			if ratio := max(a/b, b/a); ratio < 4.5 {
				t.Errorf("%s: %s on %s has contrast %.2f", Names()[theme], text, background, ratio)
			}
		}
	}
	for _, theme := range []Theme{Light, Dark, Print} {
		check(theme, ink, accentFill, tone1, tone2, tone3, tone4, tone5)
		for _, text := range []Colour{ink, muted, accent, answer} {
			check(theme, text, Paper, tint, accentTint, answerTint)
		}
	}
}

func TestEveryRoleSurvivesAThresholdInPrint(t *testing.T) {
	dark := func(c Colour) bool { return c != None && Print.RGB(c).G < 0x60 }
	for _, role := range Roles() {
		if style := OfRole(role); !dark(style.Stroke) && !dark(style.Fill) && style.Fill != Paper {
			t.Errorf("%s would vanish", role)
		}
	}
}
