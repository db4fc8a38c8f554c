package page

import (
	"maps"
	"slices"

	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/site/markdown"
)

// Labels lists, for each label, the pages that give it.
type Labels map[string][]Labelled

// Labelled is what a label names in one page.
type Labelled struct {
	Target   *markdown.Target
	Name     string // of the page's source
	Path     string // where the page is published
	Language figure.Language
}

// Add lists a page's labels.
func (l Labels) Add(name, path string, language figure.Language, targets map[string]*markdown.Target) {
	for label, target := range targets {
		l[label] = append(l[label], Labelled{target, name, path, language})
	}
}

// Find looks among the pages of one language. It also returns the address of the label's page from a path.
func (l Labels) Find(label, from string, language figure.Language) (*markdown.Target, string, error) {
	const mostSearched = 1000 // or the hints for many broken references would take quadratic time
	var nowhere diag.Pos
	found := slices.DeleteFunc(slices.Clone(l[label]), func(in Labelled) bool { return in.Language != language })
	switch {
	case len(found) == 1:
		return found[0].Target, Relative(from, found[0].Path), nil
	case len(found) > 1:
		return nil, "", nowhere.Errorf("%s is a label in both %s and %s", label, found[0].Name, found[1].Name).Hintf("rename one of them")
	case len(l[label]) > 0:
		return nil, "", nowhere.Errorf("%s is a label only in another language, in %s", label, l[label][0].Name).
			Hintf("give both pages the same lang, or write a link to it")
	}
	var known []string
	if len(l) <= mostSearched {
		known = slices.Sorted(maps.Keys(l))
	}
	return nil, "", nowhere.Errorf("nothing is labelled %s", label).
		Hintf(`label something so, or write \@ for a plain @`).Suggest(label, known)
}
