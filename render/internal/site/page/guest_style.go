package page

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/cleave/cleave/render/internal/draw/theme"
	"github.com/cleave/cleave/render/internal/encode/svg"
)

// GuestStyle returns the style sheet for HTML in another publisher's page. Its rules reach only
// classes that start with cv- and what is inside class cleave, and its colours follow color-scheme.
var GuestStyle = sync.OnceValue(func() string {
	var paints, rules strings.Builder
	// These sheets have a rule to a line. Those for the root and for bare elements belong to the publisher.
	for line := range strings.Lines(svg.CSS()) {
		if strings.Contains(line, ".cv-") { // a shape that a still uses has no ancestors for a selector to find
			paints.WriteString(line)
		}
	}
	for line := range strings.Lines(string(embedded("blocks.css"))) {
		if strings.HasPrefix(line, ".") || strings.HasPrefix(line, ":is(.") || strings.HasPrefix(line, "fig") {
			rules.WriteString(line)
		}
	}
	rules.Write(embedded("figure.css", "stepper.css", "pseudo.css", "exercise.css", "exam.css", "math.css"))
	sheet := fmt.Sprintf("%s%s.cleave{%s}\n%s@media print{:root .cleave{%s}}\n",
		&paints, screenColours(), &rules, embedded("guest.css"), palette(theme.Print.Hex))
	sheet = unnest(regexp.MustCompile(`(?s)/\*.*?\*/\s*`).ReplaceAllString(sheet, ""))
	// A publisher may set the root's font to any size; mdBook's is 10px.
	return regexp.MustCompile(`[\d.]+rem\b`).ReplaceAllStringFunc(sheet, func(length string) string {
		rems, _ := strconv.ParseFloat(strings.TrimSuffix(length, "rem"), 64) // the sheets are ours
		return fmt.Sprintf("%.4gpx", rems*16)
	})
})

func palette(value func(theme.Colour) string) string {
	var declarations strings.Builder
	for _, c := range theme.Colours() {
		fmt.Fprintf(&declarations, "--cv-%s:%s;", c, value(c))
	}
	return declarations.String()
}

// screenColours follow color-scheme. A browser without light-dark() knows only mdBook's dark themes, by name.
func screenColours() string {
	either := func(c theme.Colour) string { return "light-dark(" + theme.Light.Hex(c) + "," + theme.Dark.Hex(c) + ")" }
	return fmt.Sprintf(".cleave{%s}:where(.coal,.navy,.ayu) .cleave{%s}@supports (color:light-dark(red,red)){.cleave{%s}}",
		palette(theme.Light.Hex), palette(theme.Dark.Hex), palette(either))
}

// GuestScript returns the script of the steppers.
func GuestScript() string { return string(joinedScript(stepperFiles...)) }

// GuestFonts returns the rules that embed the fonts of the formulas in some HTML. With all, it
// returns those for any formula.
func GuestFonts(markup string, all bool) string {
	_, maths := characters(markup)
	var rules strings.Builder
	for _, name := range []string{"fonts/math", "fonts/math-rare"} {
		ranges := strings.TrimSpace(string(embedded(name + ".ranges")))
		// A formula's letters become Unicode's italic ones only in the browser.
		if all || len(maths) > 0 && strings.ContainsFunc("+"+string(maths), parseRanges(ranges)) {
			fmt.Fprintf(&rules, "@font-face{font-family:\"cleave math\";src:url(%s);unicode-range:%s}\n",
				DataAddress(".woff2", embedded(name+".woff2")), ranges)
		}
	}
	if rules.Len() == 0 {
		return ""
	}
	return openFontNotice() + rules.String()
}
