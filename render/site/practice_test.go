package site_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cleave/cleave/render/site"
)

var practiceTemplate = regexp.MustCompile(`(?s)<template>.*?</template>`)

func TestPracticePublishesOnlyItsOwnAnswers(t *testing.T) {
	t.Parallel()
	page := "---\ntitle: Bars\nseed: 918273645\n---\n" + block("chocolate", "label: exr-bar", "practice: 3", "ask:", "  - answer",
		"  - {text: 'Why {{exr-bar.rows}} rows?', answer: SECRET}",
		"  - {question: answer, text: 'Again?', answer: SECRET}",
		"  - {text: 'Which?', choices: [this, that], answer: that}",
	) + "\n::: solution\nSECRET\n:::\n"
	p := newProject(t, files{"index.md": "# Home\n", "bars.md": page})
	built := p.clean(site.Options{Slides: true})
	p.lacks("with practice", "SECRET", built)
	p.lacks("with practice", "918273645", built)
	p.holds("the page", built["bars.html"], "practice-", `!class="right"`, "!type=\"radio\"", "!exr-bar.1.worked.svg")
	p.holds("a page without practice", built["index.html"], "!practice")
	p.holds("the deck", built["bars.slides.html"], "!<template>", "!assets/practice")

	rounds, settings := practiceTemplate.FindAllString(built["bars.html"], -1), map[string]bool{}
	for _, round := range rounds {
		size := regexp.MustCompile(`aria-label="[^"\d]*(\d+)\D+(\d+)`).FindStringSubmatch(round)
		settings[size[1]+"×"+size[2]] = true
		p.holds("a round", round, "Why "+size[1]+" rows?", `class="worked"`)
	}
	if len(rounds) != 3 || len(settings) != 3 {
		t.Fatalf("%d rounds show %v", len(rounds), settings)
	}
	p.holds("the plain exercise", practiceTemplate.ReplaceAllString(built["bars.html"], ""), `!class="worked"`, "!data-plan")

	// Every other file is what a plain exercise with the first round's inputs would have.
	size := regexp.MustCompile(`aria-label="[^"\d]*(\d+)\D+(\d+)`).FindStringSubmatch(rounds[0])
	p.write(files{"bars.md": strings.Replace(page, "practice: 3", "rows: "+size[1]+"\ncols: "+size[2], 1)})
	plain := p.clean(site.Options{Slides: true})
	for name, text := range built {
		if (strings.HasPrefix(name, "figures/") || strings.Contains(name, "search")) && plain[name] != text {
			t.Errorf("practice changes %s", name)
		}
	}
}

func TestPracticeRefusesToPublishEveryStudentsAnswer(t *testing.T) {
	t.Parallel()
	for want, exercise := range map[string]string{
		"leave practice no instance":       block("merge-sort", "array: 3, 1, 2", "ask: answer", "practice: 1"),
		"that a student cannot get":        block("tromino", "hole: 1, 1", "ask: partners", "practice: 1"),
		"the inputs that this block gives": block("binary-search", "array: 1, 3, 5, 7, 9, 11", "ask: hit", "practice: 1"),
		"count has the same answer":        block("hanoi", "ask: answer, count", "practice: 1"),
		"has only 8 instances":             block("chocolate", "rows: 7", "ask: answer", "practice: 9"),
		"checks only the kind's questions": block("chocolate", "ask: {text: 'Why?', answer: Because.}", "practice: 2"),
		"no effect without ask":            block("chocolate", "practice: 2"),
	} {
		newProject(t, files{"index.md": exercise}).refuses(site.Options{}, "index.md:", want)
	}
}
