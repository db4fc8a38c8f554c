package karatsuba

import (
	"fmt"

	"github.com/cleave/cleave/render/internal/draw"
	"github.com/cleave/cleave/render/internal/draw/scene"
	"github.com/cleave/cleave/render/internal/figure"
)

// steps holds the number of each step of the outermost call, and of those that follow.
type steps struct {
	split, four, three       int
	high, low, sums, product int
	subtract, shift, add     int
	levels                   []int // one for each call that the tree expands
	result                   int
}

// A picture is a solution being drawn.
type picture struct {
	*solution
	canvas *figure.Canvas
	panel  *draw.Panel // the working
	at     steps
}

func (s *solution) draw(canvas *figure.Canvas) {
	p := &picture{solution: s, canvas: canvas}
	if s.Split == 0 {
		p.drawDigits()
		return
	}
	p.narrate()
	p.panel = canvas.Panel("working", panelWidth, panelHeight)
	p.drawFactors()
	p.drawSquare()
	p.drawSubtraction()
	p.drawSum()
	p.drawTree()
}

func (p *picture) words(id string, more ...any) string { return p.canvas.Words(p.say(id, more...)) }

func (p *picture) narrate() {
	step := func(isKey bool, name, hook string, sentence figure.Message) int {
		number := p.canvas.KeyStepIf(isKey, name, sentence)
		p.canvas.Running(hook, p.root.frame())
		return number
	}
	const plain, key = false, true
	at := &p.at
	step(plain, "factors", "multiply", then(p.say("factors"), p.signed(), p.say("signs-aside")))
	at.split = step(plain, "split", "split", then(p.say("split"), len(p.absX) != len(p.absY), p.say("padded")))
	at.four = step(key, "four", "split", p.say("four"))
	at.three = step(plain, "three", "split", p.say("three"))
	at.high = step(plain, "", "high", p.say("high"))
	at.low = step(plain, "", "low", p.say("low"))
	at.sums = step(plain, "sums", "sums", then(p.say("sums"), p.root.overflows(), p.say("overflow")))
	at.product = step(plain, "", "sums", p.say("product"))
	at.subtract = step(key, "subtract", "subtract", p.say("subtract"))
	at.shift = step(plain, "shift", "combine", p.say("shift"))
	at.add = step(key, "add", "combine", then(p.say("add"), p.signed(), p.say(p.signRule())))
	p.narrateTree()
	at.result = p.canvas.KeyStep("", then(p.say("result"), p.Multiplications >= p.schoolbook(), p.say(p.whyNoGain())))
}

// then adds a second sentence where it applies.
func then(first figure.Message, applies bool, second figure.Message) figure.Message {
	if !applies {
		return first
	}
	return figure.Then(first, second)
}

func (s *solution) signRule() string {
	return [...]string{"negative", "zero", "positive"}[1+s.Product.Sign()]
}

func (p *picture) whyNoGain() string {
	if len(p.absX) != len(p.absY) {
		return "no-gain-padded"
	}
	return "no-gain"
}

func (p *picture) narrateTree() {
	var stack []string
	for i, c := range p.root.branch() {
		name, id := "", "level"
		if i == 0 {
			name, id = "tree", "tree"
		}
		high, low, sums := c.children[0], c.children[1], c.children[2]
		if max(high.length(), low.length(), sums.length()) == 1 {
			id = "leaves"
		}
		sentence := p.say(id, "call", c.phrase(), "high", high.phrase(), "low", low.phrase(), "sums", sums.phrase(),
			"highs", figure.Grouped(high.products), "lows", figure.Grouped(low.products))
		p.at.levels = append(p.at.levels, p.canvas.Step(name, then(sentence, i > 0 && c.overflows(), p.say("overflow"))))
		stack = append(stack, c.frame())
		p.canvas.Running("sums", stack...)
	}
}

// whole reports whether the call's factors are short enough to be written in the tree.
func (c *call) whole() bool { return c.length() <= 5 }

func (c *call) factors() figure.Maths {
	return figure.Maths(fmt.Sprintf(`%d\times%d`, c.tails[0], c.tails[1]))
}

// phrase names the call in a sentence.
func (c *call) phrase() figure.Message {
	if c.whole() {
		return words.Say("call", "factors", c.factors())
	}
	return words.Say("long-call", "n", figure.Grouped(c.length()))
}

// frame names the call in the stack.
func (c *call) frame() string {
	argument := func(i int) string {
		if c.lengths[i] > 9 {
			return fmt.Sprintf("…%04d", c.tails[i]%10_000)
		}
		return fmt.Sprint(c.tails[i])
	}
	return fmt.Sprintf("multiply(%s, %s)", argument(0), argument(1))
}

// appear draws text as active in its own step, and as settled afterwards.
func appear(panel *draw.Panel, step int, write func(draw.Pen, scene.Role)) {
	write(panel.At(step), scene.ActiveLabel)
	write(panel.From(step+1), scene.Label)
}
