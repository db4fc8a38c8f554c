package curve

import (
	"errors"

	"github.com/cleave/cleave/algos/curve"
	"github.com/cleave/cleave/render/internal/figure"
)

func read(args *figure.Args) (*subject, error) {
	own := args.Given(axiomOption) || args.Given(rulesOption)
	for _, option := range []figure.Spec{axiomOption, rulesOption, angleOption} {
		args.AtMostOne(nameOption, option)
	}
	if !own && !args.Given(nameOption) {
		args.Needs(angleOption, rulesOption)
	}
	if err := args.Err(); err != nil {
		return nil, err
	}
	choose := chooseClassic
	if own {
		choose = readSystem
	}
	s := choose(args)
	s.level = levelOption.Or(args, s.level)
	var err error
	if s.segments, err = s.count(s.level); err != nil || s.segments == 0 {
		s.refuse(args, err)
	}
	return s, args.Err()
}

// chooseClassic returns the curve named, or else one that has the level asked for.
func chooseClassic(args *figure.Args) *subject {
	name := "snowflake"
	if args.Seeded() {
		name = figure.Pick(args.Random(), classicNames()...)
	}
	s := named(nameOption.Or(args, name))
	if level, given := levelOption.Get(args); given && !args.Given(nameOption) && !s.draws(level) {
		return named("dragon") // which has the most levels
	}
	return s
}

func readSystem(args *figure.Args) *subject {
	s := &subject{rules: rulesOption.Or(args, nil), system: curve.System{Rules: map[rune]string{}, Angle: angleOption.Or(args, 90)}}
	for _, r := range s.rules {
		s.system.Rules[r.letter] = r.word
	}
	if s.system.Axiom = axiomOption.Or(args, ""); !args.Given(axiomOption) {
		s.system.Axiom = string(s.rules[0].letter)
	}
	// The default is the last early level that is still easy to read, or else the first that draws.
	const deepest, comfortable = 10, 1200
	for level := 1; level <= maxLevel && len(s.rules) > 0; level++ {
		if n, _ := s.count(level); n > 0 && (n <= comfortable && level <= deepest || !s.draws(s.level)) {
			s.level = level
		}
	}
	return s
}

// refuse says why the level cannot be drawn, and which is the nearest that can.
func (s *subject) refuse(args *figure.Args, cause error) {
	nearest := -1
	for level := range maxLevel + 1 {
		if s.draws(level) && (nearest < 0 || level < s.level) {
			nearest = level
		}
	}
	var culprit figure.Spec = rulesOption
	if !args.Given(rulesOption) {
		culprit = axiomOption
	}
	_, last := s.count(maxLevel)
	switch {
	case nearest < 0 && errors.Is(last, curve.ErrTooManySegments):
		args.Errorf(culprit, "every level that draws anything is over the limits, such as 5 million segments").Hintf("use shorter rules")
	case nearest < 0:
		args.Errorf(culprit, "this system draws nothing").
			Hintf("only F and G draw; the axiom, or a rule that it leads to, needs one of them")
	case errors.Is(cause, curve.ErrTooManySegments):
		args.Errorf(levelOption, "level %d is over the limit of 5 million segments", s.level).Hintf("use level %d or lower", nearest)
	case cause != nil:
		args.Errorf(levelOption, "by level %d the rules grow without drawing: "+
			"over the limit of a million symbols plus 100 a segment, or 60 million", s.level).
			Hintf("use level %d or lower, or check the rules of letters other than F and G", nearest)
	default:
		args.Errorf(levelOption, "level %d draws nothing", s.level).Hintf("use level %d", nearest)
	}
}
