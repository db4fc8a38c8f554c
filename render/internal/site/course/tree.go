package course

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/cleave/cleave/render/internal/site/source"
)

// A side is the pages outside zh/, or those in it.
type side struct {
	prefix   string
	root     *branch
	pages    []*node // in reading order
	contents string  // the output path of its list of pages
}

// A branch is a page, or a folder with or without an index page.
type branch struct {
	name     string
	page     *node
	parent   *branch
	branches []*branch
}

func (b *branch) title() string {
	if b.page != nil {
		return b.page.Title
	}
	return b.name
}

// arrange puts each side's pages into a tree, and all of them into reading order.
func (c *Course) arrange() {
	c.sides = []*side{{root: &branch{}}, {prefix: source.Translations, root: &branch{}}}
	folders := map[string]*branch{".": c.sides[0].root, path.Dir(source.Translations): c.sides[1].root}
	var folder func(name string) *branch
	add := func(name string) *branch {
		b := &branch{name: strings.TrimSuffix(path.Base(name), ".html"), parent: folder(path.Dir(name))}
		b.parent.branches = append(b.parent.branches, b)
		return b
	}
	folder = func(name string) *branch {
		if folders[name] == nil {
			folders[name] = add(name)
		}
		return folders[name]
	}
	var apart []*node
	for _, n := range c.nodes {
		switch {
		case c.isNotFound(n.Output):
			apart = append(apart, n)
			continue
		case path.Base(n.Output) == indexPage:
			n.branch = folder(path.Dir(n.Output))
		default:
			n.branch = add(n.Output)
		}
		n.branch.page = n
	}
	for _, s := range c.sides {
		s.read(s.root)
		if s.contents = s.prefix + indexPage; s.root.page != nil {
			s.contents = c.freeName(s.prefix + "contents")
		}
	}
	c.nodes = slices.Concat(c.sides[0].pages, c.sides[1].pages, apart)
}

func (s *side) read(b *branch) {
	if b.page != nil {
		if len(s.pages) > 0 {
			last := s.pages[len(s.pages)-1]
			last.next, b.page.previous = b.page, last
		}
		s.pages = append(s.pages, b.page)
	}
	slices.SortFunc(b.branches, readingOrder)
	for _, inner := range b.branches {
		s.read(inner)
	}
}

// readingOrder is by rising weight, a folder's being its index's. Then come the pages without one,
// and then such folders.
func readingOrder(a, b *branch) int {
	weight := func(b *branch) int {
		if b.page == nil || b.page.Weight == 0 {
			return math.MaxInt
		}
		return b.page.Weight
	}
	if order := cmp.Or(cmp.Compare(weight(a), weight(b)), cmp.Compare(min(len(a.branches), 1), min(len(b.branches), 1))); order != 0 {
		return order
	}
	return cmp.Or(compareNames(a.name, b.name), cmp.Compare(a.name, b.name))
}

// compareNames puts week2 before week10.
func compareNames(a, b string) int {
	for a != "" && b != "" {
		restA, restB := strings.TrimLeft(a, "0123456789"), strings.TrimLeft(b, "0123456789")
		if len(restA) == len(a) || len(restB) == len(b) {
			if a[0] != b[0] {
				return cmp.Compare(a[0], b[0])
			}
			a, b = a[1:], b[1:]
			continue
		}
		numberA, numberB := strings.TrimLeft(a[:len(a)-len(restA)], "0"), strings.TrimLeft(b[:len(b)-len(restB)], "0")
		if order := cmp.Or(cmp.Compare(len(numberA), len(numberB)), cmp.Compare(numberA, numberB)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return cmp.Compare(len(a), len(b))
}

func (c *Course) sideOf(output string) (own, other *side) {
	if strings.HasPrefix(output, source.Translations) {
		return c.sides[1], c.sides[0]
	}
	return c.sides[0], c.sides[1]
}
