package main

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/cleave/cleave/render/internal/doc/highlight/grammar"
)

// errGoCode reports a rule that runs Go code for which there is no grammar.Routine.
var errGoCode = errors.New("a rule runs Go code")

// A converter spells out a lexer's includes and combined states.
type converter struct {
	from    chroma.Rules
	flags   string
	raku    bool
	pending []string // states
	to      grammar.Lexer
}

func convertRules(lexer *chroma.RegexLexer) (*grammar.Lexer, error) {
	rules, err := lexer.Rules()
	if err != nil {
		return nil, err
	}
	config := lexer.Config()
	c := converter{from: rules.Clone(), raku: config.Name == "Raku", to: grammar.Lexer{States: map[string][]int{}, EnsureNL: config.EnsureNL}}
	if c.raku {
		c.from = withRakuStandIns(rules)
	}
	for i, on := range []bool{!config.NotMultiline, config.CaseInsensitive, config.DotAll} {
		if on {
			c.flags += "mis"[i : i+1]
		}
	}
	if c.flags != "" {
		c.flags = "(?" + c.flags + ")"
	}
	for c.pending = slices.Sorted(maps.Keys(c.from)); len(c.pending) > 0; c.pending = c.pending[1:] {
		name := c.pending[0]
		if _, err := c.state(name); err != nil {
			return nil, fmt.Errorf("state %s: %w", name, err)
		}
	}
	return &c.to, nil
}

func (c *converter) state(name string) ([]int, error) {
	if done, ok := c.to.States[name]; ok {
		return done, nil
	}
	var indices []int
	for _, rule := range c.from[name] {
		if kindOf(rule.Mutator) == "include" {
			included, err := c.state(field[string](rule.Mutator, "State"))
			if err != nil {
				return nil, err
			}
			indices = append(indices, included...)
			continue
		}
		switch converted, err := c.rule(rule); {
		case c.raku && errors.Is(err, errGoCode):
		case err != nil:
			return nil, err
		default:
			indices = append(indices, len(c.to.Rules))
			c.to.Rules = append(c.to.Rules, converted)
		}
	}
	c.to.States[name] = indices
	return indices, nil
}

func (c *converter) rule(rule chroma.Rule) (grammar.Rule, error) {
	converted := grammar.Rule{Pattern: `\G` + c.flags + "(?:" + rule.Pattern + ")"}
	var errOpening, errEmit, errMoves error
	converted.Opening, errOpening = opening(converted.Pattern)
	converted.Emit, errEmit = convertEmitter(rule.Type)
	converted.Moves, errMoves = c.moves(rule.Mutator)
	if converted.Emit != nil && converted.Emit.Type != 0 && kindOf(rule.Mutator) != "haxePreProcMutator" {
		converted.Tail = tail(converted.Pattern)
	}
	return converted, errors.Join(errOpening, errEmit, errMoves)
}

// kindOf returns the name that an emitter or mutator has in chroma's XML, or that of its function.
func kindOf(action any) string {
	switch action := action.(type) {
	case nil:
		return ""
	case chroma.SerialisableEmitter:
		return action.EmitterKind()
	case chroma.SerialisableMutator:
		return action.MutatorKind()
	}
	return strings.TrimPrefix(path.Base(function(action).Name()), "lexers.")
}

func (c *converter) moves(mutator chroma.Mutator) (moves []grammar.Move, err error) {
	switch kind := kindOf(mutator); kind {
	case "":
	case "pop":
		moves = []grammar.Move{{Pop: field[int](mutator, "Depth")}}
	case "push":
		for _, state := range field[[]string](mutator, "States") {
			if state == "#pop" {
				moves = append(moves, grammar.Move{Pop: 1})
			} else {
				moves = append(moves, grammar.Move{Push: state})
			}
		}
		if moves == nil {
			moves = []grammar.Move{{Again: true}}
		}
	case "combined":
		states := field[[]string](mutator, "States")
		name := strings.Join(states, " + ") + " combined"
		c.from[name] = nil
		for _, state := range states {
			c.from[name] = append(c.from[name], chroma.Include(state))
		}
		c.pending = append(c.pending, name)
		moves = []grammar.Move{{Push: name}}
	case "mutators":
		for _, part := range field[[]chroma.Mutator](mutator, "Mutators") {
			more, errPart := c.moves(part)
			moves, err = append(moves, more...), errors.Join(err, errPart)
		}
	case "haxePreProcMutator":
		moves = []grammar.Move{{Routine: grammar.HaxeConditional}}
	default:
		err = fmt.Errorf("%w: %s", errGoCode, kind)
	}
	return moves, err
}

func convertEmitter(emitter chroma.Emitter) (*grammar.Emitter, error) {
	switch kind := kindOf(emitter); {
	case kind == "":
		return nil, nil
	case kind == "token":
		return &grammar.Emitter{Type: emitter.(chroma.TokenType)}, nil
	case kind == "using":
		return &grammar.Emitter{Language: field[string](emitter, "Lexer")}, nil
	case kind == "usingself":
		return &grammar.Emitter{State: field[string](emitter, "State")}, nil
	case kind == "bygroups":
		return byGroups(field[chroma.Emitters](emitter, "Emitters")...)
	case kind == "usingbygroup":
		converted, err := byGroups(field[chroma.Emitters](emitter, "Emitters")...)
		converted.NameGroup, converted.CodeGroup = field[int](emitter, "SublexerNameGroup"), field[int](emitter, "CodeGroup")
		return converted, err
	case kind == "httpHeaderBlock":
		return byGroups(chroma.Name, chroma.Text, chroma.Operator, chroma.Text, chroma.Literal, chroma.Text)
	case kind == "httpContinuousHeaderBlock":
		return byGroups(chroma.Text, chroma.Literal, chroma.Text)
	case kind == "httpContentBlock":
		return convertEmitter(chroma.Generic)
	case kind == "rstCodeBlock":
		return &grammar.Emitter{Routine: grammar.CodeDirective}, nil
	case strings.HasPrefix(kind, "goRules.UsingLexer"):
		return &grammar.Emitter{Routine: grammar.GoRawString}, nil
	default:
		return nil, fmt.Errorf("%w: %s", errGoCode, kind)
	}
}

func byGroups(emitters ...chroma.Emitter) (converted *grammar.Emitter, err error) {
	converted = &grammar.Emitter{}
	for _, emitter := range emitters {
		group, errGroup := convertEmitter(emitter)
		converted.Groups, err = append(converted.Groups, group), errors.Join(err, errGroup)
	}
	return converted, err
}
