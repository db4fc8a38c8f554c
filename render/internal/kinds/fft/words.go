package fft

import (
	"fmt"
	"strings"

	"github.com/cleave/cleave/render/internal/figure"
)

// say words a message, which may use any of the run's numbers.
func (s *solution) say(id string, args ...any) figure.Message {
	return words.Say(id, append(args, "n", figure.Grouped(s.n), "half", figure.Grouped(s.n/2), "length", figure.Grouped(len(s.product)),
		"omega", figure.Maths(fmt.Sprintf(`\omega=e^{%d\pi i/%d}`, 2*s.sign, s.n)),
		"count", figure.Grouped(s.multiplications), "direct", figure.Grouped(int64(s.n)*int64(s.n)))...)
}

// written gives each part of a number whole, or else rounded and with a decimal point.
func written(z complex128) figure.Maths {
	re, im := parts(z)[0].Short(8).TeX(figure.Auto), parts(z)[1].Short(8).TeX(figure.Auto)
	sum := strings.NewReplacer("+-1i", "-i", "+1i", "+i", "+-", "-", "+0i", "").Replace(re + "+" + im + "i")
	if re == "0" && im != "0" {
		sum = strings.TrimPrefix(sum[1:], "+")
	}
	return figure.Maths(sum)
}

// equals returns what follows the symbol for a number.
func equals(z complex128) figure.Maths {
	if strings.Contains(string(written(z)), ".") {
		return `\approx ` + written(z)
	}
	return "=" + written(z)
}

func (s *solution) theValues() figure.Message {
	return s.say("values", "list", figure.Listed(s.transform, 4, written))
}

func (s *solution) theProduct() figure.Message {
	listed := func(a []int64) figure.Message { return figure.Listed(a, 8, figure.Grouped[int64]) }
	if s.wrapped != nil {
		return s.say("product-wrapped", "product", listed(s.product), "wrapped", listed(s.wrapped))
	}
	return s.say("product", "product", listed(s.product))
}

var words = figure.Catalog{
	"start": {
		EN: `A polynomial $A$ has coefficients $a_j$. Find its {{n}} {{n|value|values}} $A(\omega^k)$, where {{omega}}.`,
		ZH: `多项式 $A$ 的系数是 $a_j$。求它在 {{omega}} 的 {{n}} 个幂处的值 $A(\omega^k)$。`,
	},
	"split": {
		EN: `Split the coefficients by even and odd index, so that $A(x)=E(x^2)+x\,O(x^2)$, and so on until each stands alone.`,
		ZH: `按下标的奇偶把系数分成两组，于是 $A(x)=E(x^2)+x\,O(x^2)$。照此分下去，直到每组只剩一个系数。`,
	},
	"roots": {
		EN: `Opposite roots have the same square, so $E$ and $O$ need only {{half}} {{half|value|values}} each.`,
		ZH: `相对的两个根平方相同，所以 $E$ 和 $O$ 各只需求 {{half}} 个值。`,
	},
	"butterfly": {
		EN: `Multiply {{odd}} by $\omega^{{k}}{{equals}}$. Adding that to {{even}} gives {{sum}}, and subtracting gives {{difference}}.`,
		ZH: `把 {{odd}} 乘以 $\omega^{{k}}{{equals}}$。{{even}} 加上这个积得 {{sum}}，减去它得 {{difference}}。`,
	},
	"stage": {
		EN: `In stage {{stage}}, {{half}} butterflies join the transforms in pairs, into transforms of size {{size}}.`,
		ZH: `第 {{stage}} 级：{{half}} 次蝶形运算把变换两两合并，得到长度为 {{size}} 的变换。`,
	},
	"values": {EN: `At the powers of {{omega}}, $A$ is {{list}}.`, ZH: `$A$ 在 {{omega}} 的各次幂处的值依次为 {{list}}。`},
	"cost": {
		EN: `That took {{count}} {{count|multiplication|multiplications}}, against {{direct}} for the direct sums.`,
		ZH: `共做了 {{count}} 次乘法，直接求和则要 {{direct}} 次。`,
	},
	"few-roots": {EN: `Eight of the {{n}} roots are drawn.`, ZH: `{{n}} 个根中只画出 8 个。`},

	"pad": {
		EN: `$C=AB$ has {{length}} {{length|coefficient|coefficients}}. Work at {{n}} {{n|point|points}}, the powers of {{omega}}.`,
		ZH: `乘积 $C=AB$ 有 {{length}} 个系数。取 {{n}} 个点，即 {{omega}} 的各次幂。`,
	},
	"first":     {EN: `One transform of size {{n}} gives $A$ at every point.`, ZH: `一次 {{n}} 点变换求出 $A$ 在各点的值。`},
	"second":    {EN: `Two transforms give $A$ and $B$ at the same points.`, ZH: `两次变换求出 $A$ 和 $B$ 在同一组点上的值。`},
	"pointwise": {EN: `At each point, one multiplication gives $C$.`, ZH: `在每个点上，一次乘法就得到 $C$ 的值。`},
	"inverse":   {EN: `A transform with $\omega^{-1}$, divided by {{n}}, goes back.`, ZH: `用 $\omega^{-1}$ 再做一次变换并除以 {{n}}，就回到了系数。`},
	"wrapped":   {EN: `from {{n}} points`, ZH: `{{n}} 个点的结果`},
	"product":   {EN: `The product’s coefficients are {{product}}.`, ZH: `乘积的系数是 {{product}}。`},
	"product-wrapped": {
		EN: `The product’s coefficients are {{product}}, but $x^{{n}}=1$ at every point, so they wrap round to {{wrapped}}.`,
		ZH: `乘积的系数本应是 {{product}}，但每个点上都有 $x^{{n}}=1$，高次项绕了回来，得到 {{wrapped}}。`,
	},

	"setting": {EN: `The polynomial $A$ has the coefficients {{a}}, lowest first.`, ZH: `多项式 $A$ 的系数从低次到高次依次为 {{a}}。`},
	"ask": {
		EN: `Use the FFT to find $A(\omega^0)$ to $A(\omega^3)$, where {{omega}}.`,
		ZH: `取 {{omega}}，用快速傅里叶变换求 $A(\omega^0)$ 到 $A(\omega^3)$。`,
	},

	"counter-name": {EN: "FFT product", ZH: "FFT 乘法"},
	"rival-name":   {EN: "term by term", ZH: "逐项相乘"},
	"counter-size": {EN: "coefficients", ZH: "系数个数"},
	"counter-unit": {EN: "multiplications", ZH: "乘法次数"},

	"mistake-other-sign": {
		EN: `This is what the other sign in the exponent of $\omega$ gives.`,
		ZH: `这是把 $\omega$ 的指数的符号弄反得到的结果。`,
	},
	"mistake-halves": {
		EN: `This is what splitting the coefficients into a first and a second half gives, instead of into even and odd.`,
		ZH: `这是把系数分成前后两半、而不是按下标的奇偶分开得到的结果。`,
	},
}
