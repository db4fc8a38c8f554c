package markdown

import (
	"maps"
	"strings"

	"github.com/cleave/cleave/render/internal/lazy"
)

var rawAnchor = lazy.Regexp(`(?i)\b(?:id|name)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))`)

// Anchors returns the ids of the page's elements, with those that it may have in raw HTML.
func (d *Document) Anchors() map[string]bool {
	all := maps.Clone(d.anchors)
	for line := range strings.Lines(d.Text) {
		if lower := strings.ToLower(line); strings.Contains(lower, "id=") || strings.Contains(lower, "name=") {
			for _, match := range rawAnchor().FindAllStringSubmatch(line, -1) {
				all[match[1]+match[2]+match[3]] = true
			}
		}
	}
	return all
}
