package strassen

import (
	"github.com/cleave/cleave/algos/strassen"
	"github.com/cleave/cleave/render/internal/diag"
	"github.com/cleave/cleave/render/internal/figure"
	"github.com/cleave/cleave/render/internal/story"
)

const maxDigitsByHand = 3

func exercises() *figure.Exercises {
	questions := []figure.Term{
		{Name: "answer", Help: "the seven products"},
		{Name: "products", Help: "the same"},
		{Name: "product", Help: "the matrix a × b, from the seven products"},
	}
	for i := range recipes {
		questions = append(questions, figure.Term{Name: productName(i), Help: "that product alone"})
	}
	return &figure.Exercises{Questions: questions, Generate: generate}
}

// checkByHand says why two matrices make no exercise.
func checkByHand(a, b strassen.Matrix) error {
	const otherwise = ", or leave a and b out"
	switch longest := max(len(a), len(b), len(b[0])); {
	case longest == 1:
		return diag.Pos{}.Errorf("1×1 matrices are not cut, so there is nothing to ask").Hintf("use 2×2 matrices" + otherwise)
	case longest > maxWrittenSide:
		return diag.Pos{}.Errorf("a matrix with a side of %d is too large to work by hand", longest).
			Hintf("use at most %d rows and columns"+otherwise, maxWrittenSide)
	case !short(maxDigitsByHand, a, b):
		return diag.Pos{}.Errorf("these entries are too long to work by hand").Hintf("use at most %d digits"+otherwise, maxDigitsByHand)
	}
	return nil
}

func (s *solution) worksheet(questions []string) (*figure.Worksheet, error) {
	if err := checkByHand(s.a, s.b); err != nil {
		return nil, err
	}
	conventions := words.Say("conventions-" + s.units())
	if s.padded() {
		conventions = words.Say("conventions-padded", "side", s.Side, "rest", conventions)
	}
	form := newForm(s.a, s.b, s.Side, s.notation(), questions)
	return &figure.Worksheet{
		Given:       figure.Values{"a": matrixValue(s.a), "b": matrixValue(s.b)},
		Setting:     words.Say("setting", "a", matrixValue(s.a), "b", matrixValue(s.b)),
		Conventions: conventions,
		Blank:       func(canvas *figure.Canvas) { form.draw(canvas, filling{}) },
		Solved: func(canvas *figure.Canvas) {
			story.Still(canvas, story.Step{Name: "product", Says: s.result()})
			form.draw(canvas, s.filling())
		},
		Work:  int(s.Multiplications + s.Additions),
		Parts: figure.Map(questions, s.part),
	}, nil
}

// productNamed returns the index of one of the seven, or -1.
func productNamed(name string) int {
	for i := range recipes {
		if name == productName(i) {
			return i
		}
	}
	return -1
}

func (s *solution) part(question string) figure.Part {
	n := s.notation()
	if i := productNamed(question); i >= 0 {
		name := figure.Maths(n.product(i))
		return figure.Part{
			Ask: words.Say("ask-one", "m", name), Room: s.half(), Answer: blockValue(s.M[i]),
			Result:  words.Say("key-one", "m", name, "value", blockValue(s.M[i])),
			Working: []figure.Message{s.factorWorking(i, matrixA), s.factorWorking(i, matrixB), s.productWorking(i)},
		}
	}
	part := figure.Part{Room: s.half()}
	first, last, seven := figure.Maths(n.product(0)), figure.Maths(n.product(len(recipes)-1)), s.listFrom(0)
	if question == "product" {
		part.Ask, part.Answer, part.Result = words.Say("ask-product"), matrixValue(s.Product), s.result()
		part.Room, part.Working = part.Room+1, []figure.Message{seven}
		for q := range combinations {
			part.Working = append(part.Working, s.quarterWorking(q))
		}
		return part
	}
	part.Ask, part.Result = words.Say("ask-products", "first", first, "last", last), words.Say("key-products", "list", seven)
	part.Answer = figure.List(s.M[:], blockValue)
	for i := range recipes {
		part.Working = append(part.Working, s.productWorking(i))
	}
	return part
}

// listFrom names the products from the ith on, with their values.
func (s *solution) listFrom(i int) figure.Message {
	item := stated(s.notation().product(i)+"="+blockValue(s.M[i]).TeX(figure.Auto), "")
	if i == len(recipes)-1 {
		return item
	}
	return words.Say("list", "first", item, "rest", s.listFrom(i+1))
}

// factorWorking evaluates one of a product's two factors.
func (s *solution) factorWorking(i, matrix int) figure.Message {
	factor := recipes[i][matrix]
	value := blockValue(s.factors[i][matrix]).TeX(figure.Auto)
	if len(factor) > 1 && s.Side == 2 {
		value = factor.tex(func(q int) string { return bracketed(s.quarter(s.matrices()[matrix], q)[0][0]) }) + "=" + value
	}
	return stated(factor.tex(func(q int) string { return s.notation().quarter(matrix, q) })+"="+value, "")
}

func (s *solution) filling() (filled filling) {
	for i := range recipes {
		filled.products[i] = s.operands(i)
	}
	for q := range combinations {
		filled.quarters[q] = s.quarter(s.Product, q)
	}
	return filled
}
