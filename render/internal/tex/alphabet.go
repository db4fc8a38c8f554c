package tex

import "strings"

// An alphabet is the font that \mathbf and its kin select.
type alphabet uint8

const (
	normal alphabet = iota
	roman
	italic
	bold
	boldSymbols // \boldsymbol, which keeps a letter's slant
	blackboard
	calligraphic
	fraktur
	sansSerif
	typewriter
)

func (a alphabet) apply(atom Atom) Atom {
	if a == normal || atom.Class == Operator {
		return atom
	}
	lowerGreek := atom.Variant == Italic && !isLetter(atom.Text[0])
	switch {
	case a == boldSymbols && atom.Variant == Italic:
		atom.Variant = BoldItalic
	case a == boldSymbols:
		atom.Variant = Bold
	case lowerGreek || !isAlphanumeric(firstRune(atom.Text)):
	case a == roman:
		atom.Variant = Upright
	case a == italic && !startsWith(atom.Text, isDigit):
		atom.Variant = Italic
	case a == bold:
		atom.Variant = Bold
	case a != italic:
		atom.Text, atom.Variant = a.block().spell(atom.Text), Upright
	}
	return atom
}

func isAlphanumeric(r rune) bool {
	if r < 0x80 {
		return isLetter(byte(r)) || isDigit(byte(r))
	}
	return 'Α' <= r && r <= 'Ω'
}

// A block says where one style of Unicode's mathematical letters starts. Zero means that it has none.
type block struct {
	latin, greek, digits rune
	// Unicode had these letters before the rest, and keeps them elsewhere.
	early, earlyForms string
}

func (a alphabet) block() block {
	switch a {
	case italic:
		return block{latin: '𝐴', greek: '𝛢', early: "hıȷ", earlyForms: "ℎ𝚤𝚥"}
	case bold:
		return block{latin: '𝐀', greek: '𝚨', digits: '𝟎'}
	case boldSymbols:
		return block{latin: '𝑨', greek: '𝜜', digits: '𝟎'}
	case blackboard:
		return block{latin: '𝔸', digits: '𝟘', early: "CHNPQRZ", earlyForms: "ℂℍℕℙℚℝℤ"}
	case calligraphic:
		return block{latin: '𝒜', early: "BEFHILMRego", earlyForms: "ℬℰℱℋℐℒℳℛℯℊℴ"}
	case fraktur:
		return block{latin: '𝔄', early: "CHIRZ", earlyForms: "ℭℌℑℜℨ"}
	case sansSerif:
		return block{latin: '𝖠', digits: '𝟢'}
	case typewriter:
		return block{latin: '𝙰', digits: '𝟶'}
	}
	return block{}
}

// spell rewrites the letters and digits of text that the block has.
func (b block) spell(text string) string {
	return strings.Map(func(r rune) rune {
		if early := translate(string(r), b.early, b.earlyForms); early != "" {
			return firstRune(early)
		}
		switch {
		case 'A' <= r && r <= 'Z' && b.latin != 0:
			return b.latin + r - 'A'
		case 'a' <= r && r <= 'z' && b.latin != 0:
			return b.latin + 26 + r - 'a'
		case '0' <= r && r <= '9' && b.digits != 0:
			return b.digits + r - '0'
		case r >= 'Α' && b.greek != 0:
			return b.greekLetter(r)
		}
		return r
	}, text)
}

func (b block) greekLetter(r rune) rune {
	const order = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ"
	styled := b.greek
	for _, letter := range order {
		if letter == r {
			return styled
		}
		styled++
	}
	return r
}
