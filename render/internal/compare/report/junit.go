package report

import (
	"cmp"
	"encoding/xml"
	"strings"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
	Output  string      `xml:"system-out,omitempty"`
}

type junitFault struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// junit returns a test case for each item. A change that does not fail passes, with its words as output.
func (r *Report) junit() []byte {
	var all junitSuites
	all.Name, all.Tests, all.Errors = "cleave diff", len(r.Items)+len(r.Problems), len(r.Problems)
	for _, item := range r.Items {
		c := junitCase{Name: item.Path, Class: all.Name, Output: item.Summary()}
		if item.Fails {
			var lines []string
			for _, finding := range item.details() {
				lines = append(lines, finding.Class+": "+finding.Words)
			}
			c.Failure, c.Output = &junitFault{item.Summary(), strings.Join(item.Classes(), ","), strings.Join(lines, "\n")}, ""
			all.Failures++
		}
		all.Suite.Cases = append(all.Suite.Cases, c)
	}
	for _, problem := range r.Problems {
		c := junitCase{Name: cmp.Or(problem.File, all.Name), Class: all.Name, Error: &junitFault{Message: problem.Message}}
		all.Suite.Cases = append(all.Suite.Cases, c)
	}
	all.Suite.junitCounts = all.junitCounts
	data, _ := xml.MarshalIndent(all, "", " ") // strings and numbers always marshal
	return []byte(xml.Header + string(data) + "\n")
}
