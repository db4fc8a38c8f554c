package report

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/cleave/cleave/render/internal/site/output"
)

// regList is reg-cli's reg.json. Its folders are relative to that file.
type regList struct {
	Failed   []string `json:"failedItems"`
	New      []string `json:"newItems"`
	Deleted  []string `json:"deletedItems"`
	Passed   []string `json:"passedItems"`
	Expected []string `json:"expectedItems"`
	Actual   []string `json:"actualItems"`
	Diff     []string `json:"diffItems"`

	ActualDir   string `json:"actualDir"`
	ExpectedDir string `json:"expectedDir"`
	DiffDir     string `json:"diffDir"`
}

func (r *Report) regFiles() (files []output.File) {
	none := []string{}
	list := regList{none, none, none, none, none, none, none, "./actual", "./expected", "./diff"}
	add := func(names *[]string, folder, name string, data []byte) {
		if data != nil {
			*names, files = append(*names, name), append(files, output.File{Path: path.Join(folder, name), Data: data, Generated: true})
		}
	}
	taken := map[string]bool{}
	for _, item := range r.Items {
		if item.Old == nil && item.New == nil { // reg-cli shows images alone
			continue
		}
		name := item.File
		if item.Drawn {
			name += ".png"
		}
		// reg-cli finds a highlight by changing the extension to .png, so a.jpg must not stand beside a.png.
		stem := strings.TrimSuffix(name, path.Ext(name))
		for ; taken[strings.ToLower(stem)]; name += path.Ext(name) {
			stem = name
		}
		taken[strings.ToLower(stem)] = true
		verdict := &list.Failed
		switch {
		case item.Old == nil:
			verdict = &list.New
		case item.New == nil:
			verdict = &list.Deleted
		case item.Status == "":
			verdict = &list.Passed
		}
		*verdict = append(*verdict, name)
		add(&list.Expected, list.ExpectedDir, name, item.Old)
		add(&list.Actual, list.ActualDir, name, item.New)
		add(&list.Diff, list.DiffDir, stem+".png", item.Highlight)
	}
	data, _ := json.MarshalIndent(list, "", " ") // strings always marshal
	return append(files, output.File{Path: "reg.json", Data: append(data, '\n'), Generated: true})
}
