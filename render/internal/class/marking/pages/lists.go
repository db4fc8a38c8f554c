package pages

import (
	"html/template"
	"net/url"
	"strings"

	"github.com/cleave/cleave/render/internal/class/marking"
)

// A list has those of the class's responses that need the marker, part by part.
type list struct {
	Heading, Advice template.HTML
	Groups          []group
}

type group struct {
	Label               string
	Worth, Shared, Note template.HTML
	Rows                []listed
}

type listed struct {
	ID, Name, Address, Response string
	Notes                       []template.HTML
}

func listing(s *marking.Script, part *marking.Part) listed {
	return listed{ID: s.ID, Name: nameBeside(s), Address: (&url.URL{Path: FeedbackPath(s)}).EscapedPath(), Response: part.Response}
}

// list has a group for each part to which fill gives some rows or a note.
func (l summaryLayout) list(name string, fill func(*group)) list {
	all := list{Heading: l.Say(name), Advice: l.Say(name + "-advice")}
	for _, label := range l.class.Parts {
		g := group{Label: label, Worth: l.worth(sample(l.class, label).Worth)}
		if fill(&g); g.Rows != nil || g.Note != "" {
			all.Groups = append(all.Groups, g)
		}
	}
	return all
}

func (l summaryLayout) leftToMark(g *group) {
	g.Shared, _ = sharedAnswer(l.class, g.Label)
	var untyped []string
	for s, part := range l.class.Answering(g.Label) {
		if s.Awaits(part) && part.Response == "" {
			untyped = append(untyped, s.ID)
		} else if s.Awaits(part) {
			row := listing(s, part)
			if part.Why != marking.Written {
				row.Notes = append(row.Notes, l.Say("why-"+string(part.Why)))
			}
			if g.Shared == "" && shortAnswer(part) != "" {
				row.Notes = append(row.Notes, l.Say("answer")+shortAnswer(part))
			}
			g.Rows = append(g.Rows, row)
		}
	}
	if untyped != nil {
		g.Note = l.Say("untyped", "ids", strings.Join(untyped, ", "))
	}
}

func (l summaryLayout) workingToCheck(g *group) {
	var ids []string
	for s, part := range l.class.Answering(g.Label) {
		if part.IsUnchecked() {
			ids = append(ids, s.ID)
		}
	}
	if ids != nil {
		g.Note = l.Say("unchecked-for", "ids", strings.Join(ids, ", "))
	}
}

// ownMarks lists the marker's entries that overrule cleave, or whose response has changed.
func (l summaryLayout) ownMarks(g *group) {
	for s, part := range l.class.Answering(g.Label) {
		row := listing(s, part)
		if part.Auto != marking.Open && part.Marks() != part.Auto {
			row.Notes = append(row.Notes, l.Say("overruled", "own", part.Marks().String(), "auto", part.Auto.String()))
		}
		if part.Own.Outdated {
			row.Notes = append(row.Notes, l.Say("outdated", "own", part.Marks().String()))
		}
		if row.Notes != nil {
			g.Rows = append(g.Rows, row)
		}
	}
}
