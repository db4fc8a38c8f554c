package pdf

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// descriptions are what prepare.js knows of a page, and the browser leaves out of its PDF.
type descriptions struct {
	Formulas map[string]bool   `json:"formulas"` // their alt texts
	Links    map[string]string `json:"links"`    // the text of each, by its address or #fragment

	// These are kept from the browser when it prints a sheet.
	title  string
	dashes []types.Array
}

// A tag is an element of a PDF's structure. Without a role it is a piece of content, to which dict refers.
type tag struct {
	role string
	dict types.Dict
	kids []*tag
}

// standardRoles replace those that PDF/UA-1 does not know, or allows only with more than the browser gives.
var standardRoles = map[string]string{"Em": "Span", "Strong": "Span", "Aside": "Sect", "Note": "Sect", "TOC": "Div", "TOCI": "Div"}

// A tagger rebuilds the browser's tags as PDF/UA-1 wants them.
type tagger struct {
	descriptions
	file     *model.Context
	headings []int                  // the levels, as written, of the sections that are open
	owners   map[int][]types.Object // of each stream's marked content
	links    map[int]types.Object   // the owner of each annotation
	faulty   bool                   // the page lacks something that only its author can give
}

// retag reports whether the tags are then complete.
func retag(file *model.Context, known descriptions, pages []types.Dict) bool {
	t := tagger{descriptions: known, file: file, owners: map[int][]types.Object{}, links: map[int]types.Object{}}
	document := &tag{role: "Document", dict: types.Dict{}}
	for _, top := range listOf(file, dictOf(file, file.RootDict["StructTreeRoot"])["K"]) {
		document.kids = append(document.kids, t.read(dictOf(file, top)).kids...)
	}
	if lang := file.RootDict["Lang"]; lang != nil {
		document.dict["Lang"] = lang
	}
	for _, entry := range file.Table {
		if bookmark, isDict := entry.Object.(types.Dict); isDict {
			delete(bookmark, "SE") // which leads to the browser's own tags, and would keep them all in the file
		}
	}
	t.mend(document, false)
	root := types.Dict{"Type": types.Name("StructTreeRoot")}
	file.RootDict["StructTreeRoot"] = insert(file, root)
	root["K"] = t.write(document, file.RootDict["StructTreeRoot"])

	parents := maps.Clone(t.links)
	for key, owners := range t.owners {
		parents[key] = types.Array(owners)
	}
	annotations := 0
	for _, page := range pages {
		annotations += len(listOf(file, page["Annots"]))
		if key, has := page["StructParents"].(types.Integer); has && parents[int(key)] == nil {
			parents[int(key)] = types.Array{}
		}
	}
	numbers, next := types.Array{}, 0
	for _, key := range slices.Sorted(maps.Keys(parents)) {
		numbers, next = append(numbers, types.Integer(key), parents[key]), key+1
	}
	root["ParentTree"], root["ParentTreeNextKey"] = insert(file, types.Dict{"Nums": numbers}), types.Integer(next)
	return !t.faulty && len(document.kids) > 0 && annotations == len(t.links)
}

func (t *tagger) read(element types.Dict) *tag {
	role, _ := element["S"].(types.Name)
	read := &tag{role: cmp.Or(standardRoles[string(role)], string(role)), dict: types.Dict{}}
	for _, key := range []string{"A", "Alt", "ActualText", "Lang", "T"} {
		if value := element[key]; value != nil {
			read.dict[key] = value
		}
	}
	// Ids would clash in a joined file, and a header's scope says as much.
	for _, attributes := range listOf(t.file, element["A"]) {
		delete(dictOf(t.file, attributes), "Headers")
	}
	for _, kid := range listOf(t.file, element["K"]) {
		dict := dictOf(t.file, kid)
		if id, isMark := kid.(types.Integer); isMark {
			dict = types.Dict{"Type": types.Name("MCR"), "MCID": id}
		}
		if dict["S"] != nil {
			read.kids = append(read.kids, t.read(dict))
		} else if dict != nil {
			dict["Pg"] = cmp.Or(dict["Pg"], element["Pg"])
			read.kids = append(read.kids, &tag{dict: dict})
		}
	}
	return read
}

func (g *tag) isAnnotation() bool { return g.role == "" && g.dict["Obj"] != nil }

// content returns all that is under a picture or formula, of which only links keep their tags.
func (g *tag) content() (all []*tag) {
	for _, kid := range g.kids {
		if kid.role == "" || slices.ContainsFunc(kid.kids, (*tag).isAnnotation) {
			all = append(all, kid)
		} else {
			all = append(all, kid.content()...)
		}
	}
	return all
}

// mend gives a tag its role, and drops those under it that say nothing.
func (t *tagger) mend(g *tag, inText bool) {
	alt := textOf(t.file, g.dict["Alt"])
	level, err := strconv.Atoi(strings.TrimPrefix(g.role, "H"))
	switch {
	case g.role == "":
		return
	case slices.ContainsFunc(g.kids, (*tag).isAnnotation) && alt == "":
		g.role = "Link"
	case g.role == "Figure" && alt != "":
		if g.kids = g.content(); t.Formulas[alt] {
			g.role = "Formula"
		}
	case g.role == "Figure": // HTML's <figure> holds a picture, table or listing, and is not one
		t.faulty = t.faulty || !slices.ContainsFunc(g.kids, func(kid *tag) bool { return kid.role != "" })
		g.role = "Div"
	case err == nil: // a heading may not skip a level
		t.headings = append(slices.DeleteFunc(t.headings, func(open int) bool { return open >= level }), level)
		g.role, inText = "H"+strconv.Itoa(min(len(t.headings), 6)), true
	}
	inText = inText || slices.Contains([]string{"P", "LI", "TH", "TD", "Caption", "Code", "Link"}, g.role)
	var kids []*tag
	for _, kid := range g.kids {
		if g.role == "L" && kid.role == "NonStruct" { // a footnote
			kid.role = "LI"
		}
		t.mend(kid, inText)
		if kid.role == "NonStruct" && len(kid.dict) == 0 && (inText || len(kid.kids) == 1 && kid.kids[0].role != "") {
			kids = append(kids, kid.kids...)
		} else {
			kids = append(kids, kid)
		}
	}
	if g.kids = kids; g.role == "LI" {
		g.wrapBody()
	}
}

// wrapBody leaves a list's item nothing but its label and its body.
func (g *tag) wrapBody() {
	start := slices.IndexFunc(g.kids, func(kid *tag) bool { return kid.role != "Lbl" })
	if start >= 0 && (g.kids[start].role != "LBody" || start+1 < len(g.kids)) {
		g.kids = append(g.kids[:start:start], &tag{role: "LBody", dict: types.Dict{}, kids: g.kids[start:]})
	}
}

func (t *tagger) write(g *tag, parent types.Object) types.IndirectRef {
	self, kids := insert(t.file, g.dict), types.Array{}
	for _, kid := range g.kids {
		switch {
		case kid.role != "":
			kids = append(kids, t.write(kid, self))
		case kid.isAnnotation():
			t.ownLink(dictOf(t.file, kid.dict["Obj"]), self)
			t.faulty = t.faulty || g.role != "Link"
			kids = append(kids, kid.dict)
		default:
			kids = append(kids, t.ownMark(kid.dict, g.dict, self))
		}
	}
	g.dict["S"], g.dict["P"], g.dict["K"] = types.Name(g.role), parent, kids
	return self
}

// ownMark returns the shortest way for an element to name a piece of marked content.
func (t *tagger) ownMark(mark, element types.Dict, owner types.IndirectRef) types.Object {
	key, _ := dictOf(t.file, cmp.Or(mark["Stm"], mark["Pg"]))["StructParents"].(types.Integer)
	id, _ := mark["MCID"].(types.Integer)
	owners := t.owners[int(key)]
	owners = append(owners, make([]types.Object, max(0, int(id)+1-len(owners)))...)
	owners[id], t.owners[int(key)] = owner, owners
	if element["Pg"] = cmp.Or(element["Pg"], mark["Pg"]); element["Pg"] == mark["Pg"] && mark["Stm"] == nil {
		return id
	}
	return mark
}

func (t *tagger) ownLink(annotation types.Dict, owner types.IndirectRef) {
	key, has := annotation["StructParent"].(types.Integer)
	if !has {
		return
	}
	address := textOf(t.file, dictOf(t.file, annotation["A"])["URI"])
	if place, named := annotation["Dest"].(types.Name); named {
		address = "#" + string(place)
	}
	annotation["Contents"], t.links[int(key)] = textString(cmp.Or(t.Links[address], address)), owner
}
