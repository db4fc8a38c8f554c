package main

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

var anything = grammar.Set{^uint64(0), ^uint64(0)}

// A start overestimates how the strings that a pattern consumes can begin.
type start struct {
	empty, single bool        // it can consume no character, or just one
	first, second grammar.Set // second is of the longer strings
}

// opening returns the characters that can stand first and second where a pattern matches.
func opening(pattern string) ([2]grammar.Set, error) {
	tree, err := syntax.Parse(pattern, syntax.ParseOptions{})
	if err != nil {
		return [2]grammar.Set{}, err
	}
	s := startOf(tree.Root).then(unknown())
	return [2]grammar.Set{s.first, s.second}, nil
}

// tail returns grammar.Rule's Tail, or nil if the pattern is not of that form.
func tail(pattern string) *grammar.Set {
	tree, err := syntax.Parse(pattern, syntax.ParseOptions{})
	if err != nil {
		return nil
	}
	parts := sequence(tree.Root)
	single := func(n *syntax.RegexNode) bool {
		return n.Options&syntax.IgnoreCase == 0 && (n.T == syntax.NtOne || n.T == syntax.NtNotone || n.T == syntax.NtSet)
	}
	greedy := func(n *syntax.RegexNode, least int) bool {
		return n.Options&syntax.IgnoreCase == 0 && n.M == least && n.N == math.MaxInt32 && slices.Contains([]syntax.NodeType{
			syntax.NtOneloop, syntax.NtNotoneloop, syntax.NtSetloop, syntax.NtOneloopatomic, syntax.NtNotoneloopatomic, syntax.NtSetloopatomic,
		}, n.T)
	}
	switch {
	case len(parts) == 1 && single(parts[0]):
		return &grammar.Set{}
	case len(parts) == 1 && greedy(parts[0], 1), len(parts) == 2 && single(parts[0]) && greedy(parts[1], 0):
		return new(startOf(parts[len(parts)-1]).first)
	}
	return nil
}

// sequence returns the parts that a pattern matches one after another.
func sequence(n *syntax.RegexNode) (parts []*syntax.RegexNode) {
	switch n.T {
	case syntax.NtStart, syntax.NtUpdateBumpalong:
	case syntax.NtConcatenate, syntax.NtCapture, syntax.NtGroup:
		for _, child := range n.Children {
			parts = append(parts, sequence(child)...)
		}
	default:
		parts = append(parts, n)
	}
	return parts
}

func unknown() start { return start{empty: true, single: true, first: anything, second: anything} }

func union(a, b grammar.Set) grammar.Set { return grammar.Set{a[0] | b[0], a[1] | b[1]} }

func (a start) or(b start) start {
	return start{a.empty || b.empty, a.single || b.single, union(a.first, b.first), union(a.second, b.second)}
}

func (a start) then(b start) start {
	both := start{single: a.single && b.empty, first: a.first, second: a.second}
	if a.single {
		both.second = union(both.second, b.first)
	}
	if a.empty {
		return both.or(b)
	}
	return both
}

// repeated is a{least,most}. Repeats after the second change nothing within two characters.
func (a start) repeated(least, most int) start {
	all := start{empty: true}
	for i := range min(most, 2) {
		next := a
		next.empty = a.empty || i >= least
		all = all.then(next)
	}
	return all
}

func character(n *syntax.RegexNode, matches func(rune) bool) start {
	s := start{single: true}
	for c := range rune(utf8.RuneSelf) {
		if matches(c) || n.Options&syntax.IgnoreCase != 0 && (matches(unicode.ToLower(c)) || matches(unicode.ToUpper(c))) {
			s.first[c>>6] |= 1 << (c & 63)
		}
	}
	return s
}

func startOf(n *syntax.RegexNode) start {
	is := func(want rune) start { return character(n, func(c rune) bool { return c == want }) }
	isNot := func() start { return character(n, func(c rune) bool { return c != n.Ch }) }
	all := start{empty: true}
	switch n.T {
	case syntax.NtOne:
		return is(n.Ch)
	case syntax.NtNotone:
		return isNot()
	case syntax.NtSet:
		return character(n, n.Set.CharIn)
	case syntax.NtOneloop, syntax.NtOnelazy, syntax.NtOneloopatomic:
		return is(n.Ch).repeated(n.M, n.N)
	case syntax.NtNotoneloop, syntax.NtNotonelazy, syntax.NtNotoneloopatomic:
		return isNot().repeated(n.M, n.N)
	case syntax.NtSetloop, syntax.NtSetlazy, syntax.NtSetloopatomic:
		return character(n, n.Set.CharIn).repeated(n.M, n.N)
	case syntax.NtLoop, syntax.NtLazyloop:
		return startOf(n.Children[0]).repeated(n.M, n.N)
	case syntax.NtMulti:
		for _, c := range n.Str[:min(len(n.Str), 2)] {
			all = all.then(is(c))
		}
	case syntax.NtConcatenate, syntax.NtCapture, syntax.NtGroup, syntax.NtAtomic:
		for _, child := range n.Children {
			if all.empty || all.single {
				all = all.then(startOf(child))
			}
		}
	case syntax.NtAlternate:
		all = start{}
		for _, child := range n.Children {
			all = all.or(startOf(child))
		}
	case syntax.NtEmpty, syntax.NtBol, syntax.NtEol, syntax.NtBoundary, syntax.NtNonboundary, syntax.NtBeginning, syntax.NtStart,
		syntax.NtEndZ, syntax.NtEnd, syntax.NtPosLook, syntax.NtNegLook, syntax.NtUpdateBumpalong:
	default:
		return unknown()
	}
	return all
}
