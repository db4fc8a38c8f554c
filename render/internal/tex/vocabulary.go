package tex

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// A vocabulary holds everything that is built in, by the text of its token.
type vocabulary struct {
	symbols  map[string]symbol
	commands map[string]command
	macros   map[string]macro
}

type symbol struct {
	Atom
	limits Limits
}

// A command reads its arguments and returns its node.
type command func(p *parser, name token) Node

var builtIn = sync.OnceValue(func() *vocabulary {
	v := &vocabulary{symbols: make(map[string]symbol, 1200), commands: commands(), macros: map[string]macro{}}
	v.addSymbols(italicSymbols, Atom{Variant: Italic}, NoLimits)
	v.addSymbols(ordinarySymbols, Atom{}, NoLimits)
	v.addSymbols(italicCapitals, Atom{Variant: Italic}, NoLimits)
	v.addSymbols(binarySymbols, Atom{Class: Binary}, NoLimits)
	v.addSymbols(relationSymbols, Atom{Class: Relation}, NoLimits)
	v.addSymbols(openSymbols, Atom{Class: Open}, NoLimits)
	v.addSymbols(closeSymbols, Atom{Class: Close}, NoLimits)
	v.addSymbols(punctuationSymbols, Atom{Class: Punctuation}, NoLimits)
	v.addSymbols(innerSymbols, Atom{Class: Inner}, NoLimits)
	v.addSymbols(bigOperators, Atom{Class: Operator}, DisplayLimits)
	v.addSymbols(integrals, Atom{Class: Operator}, NoLimits)
	v.addFunctions(functions, NoLimits)
	v.addFunctions(limitFunctions, DisplayLimits)
	v.symbols["-"], v.symbols["*"], v.symbols["·"] = v.symbols["−"], v.symbols["∗"], v.symbols["⋅"]
	v.symbols["µ"], v.symbols["⊥"] = v.symbols["μ"], v.symbols[`\perp`]
	v.symbols["."] = symbol{Atom: Atom{Text: "."}}
	for _, sign := range "*<[]+-" { // escaped for Markdown's sake, since TeX has no use for them here
		v.symbols[`\`+string(sign)] = v.symbols[string(sign)]
	}
	v.macros[`\bgroup`], v.macros[`\egroup`] = macro{body: []token{{text: "{"}}}, macro{body: []token{{text: "}"}}}
	for line := range strings.SplitSeq(shorthands, "\n") {
		name, definition, _ := strings.Cut(line, " ")
		v.macros[name], _ = readMacro(definition) // a test parses each
	}
	return v
})

func (v *vocabulary) addSymbols(table string, like Atom, limits Limits) {
	for entry := range strings.FieldsSeq(table) {
		like.Text = entry[:len(string(firstRune(entry)))]
		if _, taken := v.symbols[like.Text]; !taken {
			v.symbols[like.Text] = symbol{like, limits}
		}
		for name := range strings.SplitSeq(entry[len(like.Text):], ",") {
			if name != "" {
				v.symbols[`\`+name] = symbol{like, limits}
			}
		}
	}
}

func (v *vocabulary) addFunctions(names string, limits Limits) {
	for name := range strings.FieldsSeq(names) {
		v.symbols[`\`+name] = symbol{Atom{Text: name, Class: Operator}, limits}
	}
}

// names returns every command, sorted.
func (v *vocabulary) names() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(v.symbols)), maps.Keys(v.commands))
	names = slices.AppendSeq(names, maps.Keys(v.macros))
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool { return !token{text: name}.isCommand() })
}

func commands() map[string]command {
	table := make(map[string]command, 256)
	add := func(names string, read command) {
		for name := range strings.FieldsSeq(names) {
			table[name] = read
		}
	}
	addStructures(add)
	addDecorations(add)
	addFonts(add)
	addSpaces(add)
	addBoxes(add)
	addRefusals(add)
	table[`\ `] = table[`\space`]
	return table
}

// An adder gives each of the names, which spaces separate, to a command.
type adder func(names string, read command)

func addStructures(add adder) {
	add(`\frac`, fraction(InheritedStyle))
	add(`\dfrac`, fraction(DisplayStyle))
	add(`\cfrac`, (*parser).continuedFraction)
	add(`\tfrac`, fraction(TextStyle))
	add(`\binom`, func(p *parser, t token) Node { return infix(`\choose`, p.argument(t), p.argument(t)) })
	add(`\sqrt`, func(p *parser, t token) Node { return Root{Index: p.option(t), Body: p.argument(t)} })
	add(`\left`, (*parser).left)
	add(`\middle`, (*parser).middle)
	for i, name := range []string{`\big`, `\Big`, `\bigg`, `\Bigg`} {
		add(name, sized(Size(i+1), Ordinary))
		add(name+"l", sized(Size(i+1), Open))
		add(name+"r", sized(Size(i+1), Close))
		add(name+"m", sized(Size(i+1), Relation))
	}
	for class, name := range strings.Fields(`\mathord \mathop \mathbin \mathrel \mathopen \mathclose \mathpunct \mathinner`) {
		add(name, classed(Class(class)))
	}
	add(`\operatorname`, (*parser).operatorName)
	add(`\not`, (*parser).not)
	add(`\dots`, (*parser).dots)
	add(`\begin`, (*parser).environment)
	add(`\substack`, (*parser).substack)
	add(`\tag`, (*parser).readTag)
	add(`\label`, (*parser).label)
	add(`\ref \eqref`, (*parser).reference)
	add(`\def \edef`, (*parser).def)
	add(`\newcommand \renewcommand \providecommand`, (*parser).newCommand)
	add(`\DeclareMathOperator`, (*parser).declareOperator)
	add(`\nonumber \notag \relax \allowbreak \nobreak \hfill \long \DOTSB \DOTSI \DOTSX`, func(*parser, token) Node { return splice{} })
	add(`\require`, func(p *parser, t token) Node { p.rawArgument(t); return splice{} })
	add(`\let`, (*parser).let)
	add(`\global`, (*parser).defineGlobally)
}

func addDecorations(add adder) {
	for entry := range strings.FieldsSeq(`ˆ\hat ˇ\check ˜\tilde ´\acute ˋ\grave ˙\dot ¨\ddot ˘\breve ¯\bar ˚\mathring →\vec`) {
		mark, name, _ := strings.Cut(entry, `\`)
		add(`\`+name, accent(Accent{Mark: mark}))
	}
	for entry := range strings.FieldsSeq(`ˆ\widehat ˇ\widecheck ˜\widetilde →\overrightarrow ←\overleftarrow
		↔\overleftrightarrow ⇒\Overrightarrow ⇀\overrightharpoon ↼\overleftharpoon ⏜\overgroup ⏞\overbrace ⎴\overbracket
		˜\utilde →\underrightarrow ←\underleftarrow ↔\underleftrightarrow ⏝\undergroup ⏟\underbrace ⎵\underbracket`) {
		mark, name, _ := strings.Cut(entry, `\`)
		add(`\`+name, accent(Accent{Mark: mark, Wide: true, Under: name[0] == 'u'}))
	}
	for entry := range strings.FieldsSeq(`→\xrightarrow ←\xleftarrow ↔\xleftrightarrow ⇒\xRightarrow ⇐\xLeftarrow
		⇔\xLeftrightarrow ↦\xmapsto ↪\xhookrightarrow ↩\xhookleftarrow ⇀\xrightharpoonup ↼\xleftharpoonup ⇁\xrightharpoondown
		↽\xleftharpoondown =\xlongequal ↠\xtwoheadrightarrow ↞\xtwoheadleftarrow ⇄\xtofrom ⇄\xrightleftarrows
		⇌\xrightleftharpoons ⇋\xleftrightharpoons ⇌\xrightequilibrium ⇌\xleftequilibrium`) {
		arrow, name, _ := strings.Cut(entry, `\`)
		add(`\`+name, labelledArrow(arrow))
	}
	add(`\dddot`, accent(Accent{Mark: "˙˙˙"}))
	add(`\ddddot`, accent(Accent{Mark: "˙˙˙˙"}))
	add(`\angl`, enclosed(Annuity))
	add(`\overset`, func(p *parser, t token) Node {
		return Scripts{Sup: p.argument(t), Base: p.stackBase(t), Limits: AlwaysLimits}
	})
	add(`\underset`, func(p *parser, t token) Node {
		return Scripts{Sub: p.argument(t), Base: p.stackBase(t), Limits: AlwaysLimits}
	})
	add(`\boxed`, enclosed(Box))
	add(`\overline \overlinesegment`, enclosed(Overline))
	add(`\underline \underlinesegment`, enclosed(Underline))
	add(`\cancel`, enclosed(Cancel))
	add(`\bcancel`, enclosed(BackCancel))
	add(`\xcancel`, enclosed(CrossCancel))
	add(`\sout`, enclosed(Strike))
	add(`\color`, func(p *parser, t token) Node { return paint(p.colour(t), p.sequence()) })
	add(`\textcolor`, (*parser).textColour)
}

func addFonts(add adder) {
	add(`\mathnormal`, inAlphabet(normal))
	add(`\mathrm`, inAlphabet(roman))
	add(`\mathit`, inAlphabet(italic))
	add(`\mathbf \bold`, inAlphabet(bold))
	add(`\boldsymbol \bm \pmb`, inAlphabet(boldSymbols))
	add(`\mathbb \Bbb \mathbbm \mathds`, inAlphabet(blackboard))
	add(`\mathcal \mathscr`, inAlphabet(calligraphic))
	add(`\mathfrak \frak`, inAlphabet(fraktur))
	add(`\mathsf \mathsfit`, inAlphabet(sansSerif))
	add(`\mathtt`, inAlphabet(typewriter))
	add(`\rm`, switchAlphabet(roman))
	add(`\it`, switchAlphabet(italic))
	add(`\bf`, switchAlphabet(bold))
	add(`\cal`, switchAlphabet(calligraphic))
	add(`\sf`, switchAlphabet(sansSerif))
	add(`\tt`, switchAlphabet(typewriter))
	add(`\displaystyle`, switchStyle(DisplayStyle))
	add(`\textstyle`, switchStyle(TextStyle))
	add(`\scriptstyle`, switchStyle(ScriptStyle))
	add(`\scriptscriptstyle`, switchStyle(ScriptScriptStyle))
	percents := [...]int{50, 70, 80, 90, 100, 120, 144, 173, 207, 249}
	for i, name := range strings.Fields(`\tiny \scriptsize \footnotesize \small \normalsize \large \Large \LARGE \huge \Huge`) {
		add(name, switchSize(percents[i]))
	}
	add(`\sixptsize`, switchSize(60))
	add(`\char`, func(p *parser, t token) Node { return Text{Text: p.characterCode(t)} })
	add(`\textcircled`, func(p *parser, t token) Node { return Enclosed{Circle, p.text(t)} })
	add(`\text \mbox \hbox \textrm \textnormal \textup \textmd \textbf \textit \textsl \emph \textsf \texttt \textsc`, (*parser).text)
}

func addSpaces(add adder) {
	add(`\, \thinspace`, space(thin*mu))
	add(`\: \> \medspace`, space(medium*mu))
	add(`\; \thickspace`, space(thick*mu))
	add(`\! \negthinspace`, space(-thin*mu))
	add(`\negmedspace`, space(-medium*mu))
	add(`\negthickspace`, space(-thick*mu))
	add(`\space \nobreakspace`, space(wordSpace))
	add(`\enspace \enskip`, space(0.5))
	add(`\quad`, space(1))
	add(`\qquad`, space(2))
	add(`\hspace \mspace \kern \mkern \hskip \mskip`, (*parser).skip)
	add(`\pod \mod`, (*parser).modulus)
	add(`\phantom`, phantom(Phantom{NoInk: true}))
	add(`\hphantom`, phantom(Phantom{NoInk: true, NoHeight: true, NoDepth: true}))
	add(`\vphantom`, phantom(Phantom{NoInk: true, NoWidth: true, Overhang: Right}))
	add(`\mathclap \clap`, phantom(Phantom{NoWidth: true}))
	add(`\mathllap \llap`, phantom(Phantom{NoWidth: true, Overhang: Left}))
	add(`\mathrlap \rlap`, phantom(Phantom{NoWidth: true, Overhang: Right}))
}
