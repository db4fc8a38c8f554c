package recurrence

import (
	"math/big"
	"slices"

	"github.com/cleave/cleave/render/internal/input/formula"
)

// This file builds and tests the parts of a formula.

func numberNode(x *big.Rat) *formula.Node {
	return &formula.Node{Op: formula.Number, Name: x.RatString(), Value: x}
}

func operation(op formula.Op, args ...*formula.Node) *formula.Node {
	return &formula.Node{Op: op, Args: args}
}

func isRounding(node *formula.Node) bool {
	return node.Op == formula.Call && (node.Name == formula.Floor || node.Name == formula.Ceil)
}

func letter(name string) *formula.Node { return &formula.Node{Op: formula.Symbol, Name: name} }

// fractionNode is like numberNode, but is bracketed in TeX where a fraction needs it.
func fractionNode(x *big.Rat) *formula.Node {
	if x.IsInt() {
		return numberNode(x)
	}
	return operation(formula.Divide, numberNode(new(big.Rat).SetInt(x.Num())), numberNode(new(big.Rat).SetInt(x.Denom())))
}

func isT(node *formula.Node) bool { return node.Op == formula.Call && node.Name == formula.T }

func hasPart(node *formula.Node, test func(*formula.Node) bool) bool {
	return slices.ContainsFunc(slices.Collect(node.All()), test)
}

// recurs is false for T(1), which is a constant.
func recurs(node *formula.Node) bool {
	return hasPart(node, func(part *formula.Node) bool { return isT(part) && part.Varies() })
}

func isLog(node *formula.Node) bool { return node.Op == formula.Log }

func isUnknown(node *formula.Node) bool { return node.Op == formula.Symbol || node.IsBound() }

func isSmallWhole(node *formula.Node) bool {
	if node.Varies() {
		return false
	}
	x := node.Exact()
	return x != nil && x.IsInt() && x.Sign() > 0 && x.Cmp(whole(maxDegree)) <= 0
}

// coefficientTo returns c^k for a product of powers c·n^s. It is nil for anything else, and if that is not rational.
func coefficientTo(node *formula.Node, k *big.Rat) *big.Rat {
	switch args := node.Args; {
	case node.Op == formula.Variable:
		return whole(1)
	case !node.Varies() && node.Exact() != nil:
		if node.Exact().Sign() > 0 {
			return operation(formula.Power, node, numberNode(k)).Exact()
		}
	case node.Op == formula.Call && node.Name == formula.Sqrt:
		return coefficientTo(args[0], quotient(k, whole(2)))
	case node.Op == formula.Power && !args[1].Varies() && args[1].Exact() != nil:
		return coefficientTo(args[0], product(k, args[1].Exact()))
	case node.Op == formula.Multiply || node.Op == formula.Divide:
		if a, b := coefficientTo(args[0], k), coefficientTo(args[1], k); a != nil && b != nil {
			return operation(node.Op, numberNode(a), numberNode(b)).Exact()
		}
	}
	return nil
}
