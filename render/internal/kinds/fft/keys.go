package fft

import (
	"fmt"
	"math/cmplx"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/answer"
	"github.com/cleave/cleave/render/internal/figure"
)

func (s *solution) transformKey() answer.Key {
	forms := []string{"A(w^%d)", "A(ω^%d)", "A(ω^(%d))", "y%d"}
	typed := func(values []complex128) answer.Value {
		var fields []answer.Value
		for k, z := range values {
			labels := figure.Map(forms, func(form string) string { return fmt.Sprintf(form, k) })
			fields = append(fields, answer.Complex(z, 0).Labelled(labels...))
		}
		return answer.Fields(fields...)
	}
	a := s.padded()
	unsorted, _, _ := fft.Transform([]int64{a[0], a[2], a[1], a[3]}, s.n, s.sign, nil) // it has the same coefficients
	return answer.New(typed(s.transform)).Or(figure.List(s.transform, complexValue).Typed().Earning(answer.EachItem)).With(
		words.Mistake("other-sign", typed(figure.Map(s.transform, cmplx.Conj))), words.Mistake("halves", typed(unsorted)))
}
