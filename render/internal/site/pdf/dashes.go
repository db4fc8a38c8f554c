package pdf

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/cleave/cleave/render/internal/lazy"
)

// The browser draws each dash of a line as a shape, so a sheet's grid would be most of its PDF. Instead it is given solid lines,
// and PDF's own dashes are put in afterwards. A line tells its pattern by its mitre limit, which figures' round joins ignore.
const firstPattern, usualMitreLimit = 1000, 4

var dashedRule = lazy.Regexp(`(\.cv-[a-z-]+\{[^{}]*)stroke-dasharray:([\d. ]+)\}`)

// withoutDashes leaves a shell as it is if the author's styles have dashes too, since those may override ours.
func withoutDashes(shell []byte) (solid []byte, patterns []types.Array) {
	solid = dashedRule().ReplaceAllFunc(shell, func(rule []byte) []byte {
		found, pattern := dashedRule().FindSubmatch(rule), types.Array{}
		for word := range strings.FieldsSeq(string(found[2])) {
			length, _ := strconv.ParseFloat(word, 64) // digits and a point
			pattern = append(pattern, types.Float(length))
		}
		patterns = append(patterns, pattern)
		return fmt.Appendf(nil, "%sstroke-miterlimit:%d}", found[1], firstPattern+len(patterns)-1)
	})
	if bytes.Contains(solid, []byte("dasharray:")) {
		return shell, nil
	}
	return solid, patterns
}

// restoreDashes gives every pen a pattern, if only the solid one, since a pen keeps what the last one set.
func restoreDashes(file *model.Context, patterns []types.Array) {
	for _, entry := range file.Table {
		pen, _ := entry.Object.(types.Dict)
		if limit, isPen := pen["ML"]; isPen && patterns != nil {
			pattern := types.Array{}
			if n, isWhole := limit.(types.Integer); isWhole && n >= firstPattern && int(n) < firstPattern+len(patterns) {
				pattern, pen["ML"] = patterns[n-firstPattern], types.Integer(usualMitreLimit)
			}
			pen["D"] = types.Array{pattern, types.Integer(0)}
		}
	}
}
