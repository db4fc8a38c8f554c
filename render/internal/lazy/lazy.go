// Package lazy puts off until first use what would otherwise slow every start of the program.
package lazy

import (
	"regexp"
	"sync"
)

// A Pattern is a regular expression that is compiled when first used. Call it for the methods that it lacks.
type Pattern func() *regexp.Regexp

// Regexp is regexp.MustCompile for package-level variables.
func Regexp(pattern string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Find is that of regexp.Regexp.
func (p Pattern) Find(b []byte) []byte { return p().Find(b) }

// FindAllIndex is that of regexp.Regexp.
func (p Pattern) FindAllIndex(b []byte, n int) [][]int { return p().FindAllIndex(b, n) }

// FindAllStringIndex is that of regexp.Regexp.
func (p Pattern) FindAllStringIndex(s string, n int) [][]int { return p().FindAllStringIndex(s, n) }

// FindAllStringSubmatch is that of regexp.Regexp.
func (p Pattern) FindAllStringSubmatch(s string, n int) [][]string {
	return p().FindAllStringSubmatch(s, n)
}

// FindAllStringSubmatchIndex is that of regexp.Regexp.
func (p Pattern) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return p().FindAllStringSubmatchIndex(s, n)
}

// FindIndex is that of regexp.Regexp.
func (p Pattern) FindIndex(b []byte) []int { return p().FindIndex(b) }

// FindString is that of regexp.Regexp.
func (p Pattern) FindString(s string) string { return p().FindString(s) }

// FindStringIndex is that of regexp.Regexp.
func (p Pattern) FindStringIndex(s string) []int { return p().FindStringIndex(s) }

// FindStringSubmatch is that of regexp.Regexp.
func (p Pattern) FindStringSubmatch(s string) []string { return p().FindStringSubmatch(s) }

// FindSubmatch is that of regexp.Regexp.
func (p Pattern) FindSubmatch(b []byte) [][]byte { return p().FindSubmatch(b) }

// Match is that of regexp.Regexp.
func (p Pattern) Match(b []byte) bool { return p().Match(b) }

// MatchString is that of regexp.Regexp.
func (p Pattern) MatchString(s string) bool { return p().MatchString(s) }

// ReplaceAllString is that of regexp.Regexp.
func (p Pattern) ReplaceAllString(s, with string) string { return p().ReplaceAllString(s, with) }

// ReplaceAllStringFunc is that of regexp.Regexp.
func (p Pattern) ReplaceAllStringFunc(s string, with func(string) string) string {
	return p().ReplaceAllStringFunc(s, with)
}
