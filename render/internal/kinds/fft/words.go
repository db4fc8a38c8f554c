package fft

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/algos/fft"
	"github.com/cleave/cleave/render/internal/figure"
)

// say words a message, which may use any of the run's numbers.
func (s *solution) say(id string, args ...any) figure.Message {
	omega := fmt.Sprintf(`\omega=e^{%s\pi i/%d}`, multiple(fmt.Sprint(2*s.sign), ""), s.n)
	return words.Say(id, append(args, "n", figure.Grouped(s.n), "half", figure.Grouped(s.n/2), "last", s.n-1, "omega", figure.Maths(omega),
		"length", figure.Grouped(len(s.a)+len(s.b)-1), "count", figure.Grouped(s.multiplications),
		"direct", figure.Grouped(int64(s.n)*int64(s.n)))...)
}

func (s *solution) root(k int) figure.Maths { return exactly(fft.Roots(s.n, s.sign))[k] }

// theValues lists a polynomial's values, or the first of many, in the sentence "values-" + name.
func (s *solution) theValues(y []complex128, name string) figure.Message {
	written, rounded := roughly(y, 3)
	if len(y) <= mostNumbered {
		written, rounded = exactly(y), false
	} else {
		written = append(written, `\ldots`)
	}
	list := words.Say("item", "item", written[len(written)-1])
	for k := len(written) - 2; k >= 0; k-- {
		list = words.Say("items", "item", written[k], "rest", list)
	}
	if rounded {
		list = words.Say("about", "list", list)
	}
	return words.Say("values-"+name, "list", list)
}

// polynomial writes coefficients as a sum, without its middle if it is long.
func polynomial(a []int64) figure.Maths {
	const mostTerms = 8
	var terms []string
	for j, coefficient := range a {
		switch term := fmt.Sprint(coefficient); {
		case coefficient == 0:
		case j == 0:
			terms = append(terms, term)
		default:
			terms = append(terms, multiple(term, strings.TrimSuffix(fmt.Sprintf("x^{%d}", j), "^{1}")))
		}
	}
	if len(strings.Join(terms, "")) > 9*mostTerms && len(terms) > 3 {
		terms = []string{terms[0], terms[1], `\cdots`, terms[len(terms)-1]}
	}
	return figure.Maths(sum(terms...))
}

func (s *solution) theProduct() figure.Message {
	if s.wrapped != nil {
		return s.say("product-wrapped", "product", polynomial(s.product), "wrapped", polynomial(s.wrapped), "power", s.n)
	}
	return s.say("product", "product", polynomial(s.product))
}

var words = figure.Catalog{
	"start": {
		EN: `A polynomial $A$ has coefficients $a_j$. Find its {{n}} {{n|value|values}} $y_k=A(\omega^k)$, where {{omega}}.`,
		ZH: `多项式 $A$ 的系数是 $a_j$。求它在 {{omega}} 的 {{n}} 个幂处的值 $y_k=A(\omega^k)$。`,
	},
	"split": {
		EN: `Split the coefficients by even and odd index, {{half}} of each, so that $A(x)=E(x^2)+x\,O(x^2)$.`,
		ZH: `按下标的奇偶把系数分成两组，每组 {{half}} 个，于是 $A(x)=E(x^2)+x\,O(x^2)$。`,
	},
	"split-again": {
		EN: `Split each part in the same way, into {{calls}} polynomials of {{size}} {{size|coefficient|coefficients}}.`,
		ZH: `每一组再同样地分开，得到 {{calls}} 个多项式，各有 {{size}} 个系数。`,
	},
	"roots": {
		EN: `A lone coefficient is its own value. Opposite roots $\omega^k$ and $-\omega^k$ have the same square, ` +
			`so $E$ and $O$ need only {{half}} {{half|value|values}} each.`,
		ZH: `只剩一个系数时，它就是多项式的值。相对的两个根 $\omega^k$ 和 $-\omega^k$ 平方相同，` +
			`所以 $E$ 和 $O$ 各只需求 {{half}} 个值。`,
	},
	"butterfly": {
		EN: `In stage {{stage}}, multiply {{odd}} by ${{root}}={{w}}$. ` +
			`Adding that to {{even}} gives {{sum}}, and subtracting gives {{difference}}.`,
		ZH: `第 {{stage}} 级：把 {{odd}} 乘以 ${{root}}={{w}}$。{{even}} 加上这个积得 {{sum}}，减去它得 {{difference}}。`,
	},
	"stage": {
		EN: `In stage {{stage}}, {{half}} butterflies join transforms of size {{parts}} in pairs, into transforms of size {{size}}.`,
		ZH: `第 {{stage}} 级：{{half}} 次蝶形运算把长度为 {{parts}} 的变换两两合并，得到长度为 {{size}} 的变换。`,
	},
	"cost": {
		EN: `That took {{count}} {{count|multiplication|multiplications}}, against {{direct}} for the direct sums.`,
		ZH: `共做了 {{count}} 次乘法，直接求和则要 {{direct}} 次。`,
	},
	"item":      {EN: `{{item}}`, ZH: `{{item}}`},
	"items":     {EN: `{{item}}, {{rest}}`, ZH: `{{item}}，{{rest}}`},
	"about":     {EN: `about {{list}}`, ZH: `{{list}}（近似值）`},
	"values-y":  {EN: `The values of $A$ are {{list}}.`, ZH: `$A$ 的值依次为 {{list}}。`},
	"values-z":  {EN: `The values of $B$ are {{list}}.`, ZH: `$B$ 的值依次为 {{list}}。`},
	"values-yz": {EN: `Their products are {{list}}.`, ZH: `它们的积依次为 {{list}}。`},
	"values-e":  {EN: `The even half $E$ gives {{list}}.`, ZH: `偶数部分 $E$ 的值为 {{list}}。`},
	"values-o":  {EN: `The odd half $O$ gives {{list}}.`, ZH: `奇数部分 $O$ 的值为 {{list}}。`},

	"start-product": {
		EN: `Multiply $A(x)$ by $B(x)$. The coefficient of $x^j$ stands in place $j$.`,
		ZH: `求 $A(x)$ 与 $B(x)$ 的乘积。第 $j$ 格是 $x^j$ 的系数。`,
	},
	"pad": {
		EN: `The product has {{length}} {{length|coefficient|coefficients}}, so its values at {{n}} {{n|point|points}} will fix it. ` +
			`Pad both factors to that length, and take {{omega}}.`,
		ZH: `乘积有 {{length}} 个系数，{{n}} 个点上的值足以确定它。把两个因式都补零到这个长度，取 {{omega}}。`,
	},
	"pad-short": {
		EN: `The product has {{length}} coefficients, but the factors are padded to only {{n}}, with {{omega}}.`,
		ZH: `乘积有 {{length}} 个系数，两个因式却只补零到 {{n}} 个，取 {{omega}}。`,
	},
	"first": {
		EN: `One transform of size {{n}} gives $A$ at every power of $\omega$.`,
		ZH: `一次 {{n}} 点变换求出 $A$ 在 $\omega$ 各次幂处的值。`,
	},
	"second": {
		EN: `Two transforms of size {{n}} have given $A$ and $B$ at the same points.`,
		ZH: `两次 {{n}} 点变换求出了 $A$ 和 $B$ 在同一组点上的值。`,
	},
	"pointwise": {
		EN: `At each point the product’s value is the product of the values: {{n}} {{n|multiplication|multiplications}} in all.`,
		ZH: `在每个点上，乘积的值就是两个值的积，一共只要 {{n}} 次乘法。`,
	},
	"inverse": {
		EN: `A transform with $\omega^{-1}$, divided by {{n}}, turns the values back into coefficients.`,
		ZH: `用 $\omega^{-1}$ 再做一次变换并除以 {{n}}，就从值回到了系数。`,
	},
	"product": {EN: `The product is {{product}}.`, ZH: `乘积是 {{product}}。`},
	"product-wrapped": {
		EN: `The product is {{product}}, but $x^{{power}}=1$ at every point, so it wraps round to {{wrapped}}.`,
		ZH: `乘积本应是 {{product}}，但每个点上都有 $x^{{power}}=1$，高次项绕了回来，得到 {{wrapped}}。`,
	},

	"even":      {EN: `even`, ZH: `偶`},
	"odd":       {EN: `odd`, ZH: `奇`},
	"wrapped":   {EN: `what {{n}} points give`, ZH: `{{n}} 个点的结果`},
	"few-roots": {EN: `Only {{drawn}} of the {{n}} roots are drawn.`, ZH: `{{n}} 个根中只画出 {{drawn}} 个。`},
	"few-rows":  {EN: `These are the first {{drawn}} of {{n}} rows.`, ZH: `共 {{n}} 行，这里是前 {{drawn}} 行。`},
	"rounded":   {EN: `Values with more digits are rounded to four.`, ZH: `位数多的值保留四位有效数字。`},
	"scales":    {EN: `Each row has its own scale.`, ZH: `各行的比例尺不同。`},
	"outer":     {EN: `Values between the stages are left out.`, ZH: `各级之间的值已略去。`},

	"alt":         {EN: `The fast Fourier transform of size {{n}}, with {{omega}}.`, ZH: `{{n}} 点快速傅里叶变换，其中 {{omega}}。`},
	"alt-product": {EN: `Two polynomials multiplied by transforms of size {{n}}.`, ZH: `用 {{n}} 点变换求两个多项式的乘积。`},

	"setting":   {EN: `The polynomial $A$ has the coefficients {{a}}, lowest first.`, ZH: `多项式 $A$ 的系数从低次到高次依次为 {{a}}。`},
	"setting-b": {EN: `Those of $B$ are {{b}}.`, ZH: `$B$ 的系数为 {{b}}。`},
	"conventions": {
		EN: `Use {{n}} points, with {{omega}}. The transform of $A$ is its values $A(\omega^k)$, for $k$ from 0 to {{last}}.`,
		ZH: `取 {{n}} 个点，{{omega}}。$A$ 的变换是指 $k$ 从 0 到 {{last}} 时的各个值 $A(\omega^k)$。`,
	},
	"ask-transform": {EN: `Find the transform of $A$ by the FFT, with exact values.`, ZH: `用快速傅里叶变换求 $A$ 的变换，写出精确值。`},
	"ask-halves": {
		EN: `Write $A(x)=E(x^2)+x\,O(x^2)$. Find the transforms of $E$ and $O$, which have size {{half}}.`,
		ZH: `记 $A(x)=E(x^2)+x\,O(x^2)$。求 $E$ 和 $O$ 的 {{half}} 点变换。`,
	},
	"ask-product": {
		EN: `Transform $A$ and $B$, multiply the values, and transform back. Give the product’s coefficients, lowest first.`,
		ZH: `求出 $A$ 和 $B$ 的变换，逐点相乘，再做逆变换。从低次到高次写出乘积的系数。`,
	},

	"counter-name": {EN: "FFT product", ZH: "FFT 乘法"},
	"rival-name":   {EN: "term by term", ZH: "逐项相乘"},
	"counter-size": {EN: "coefficients", ZH: "系数个数"},
	"counter-unit": {EN: "multiplications", ZH: "乘法次数"},
}
