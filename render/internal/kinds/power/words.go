package power

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"problem": {
		EN: `Find {{question}} with few multiplications. Taking one factor at a time would need {{rival}}.`,
		ZH: `用尽量少的乘法求 {{question}}。逐个相乘需要 {{rival}} 次。`,
	},
	"even": {
		EN: `The exponent {{n}} is even: its last bit is 0. So {{working}}, and it is enough to find the power for {{half}}.`,
		ZH: `指数 {{n}} 是偶数，二进制末位为 0，所以 {{working}}，只需求出 {{half}} 次幂。`,
	},
	"odd": {
		EN: `The exponent {{n}} is odd: its last bit is 1. So {{working}}, and it is enough to find the power for {{half}}.`,
		ZH: `指数 {{n}} 是奇数，二进制末位为 1，所以 {{working}}，只需求出 {{half}} 次幂。`,
	},
	"zero":   {EN: `A product of no factors is 1, so {{working}}.`, ZH: `零个因数的乘积是 1，所以 {{working}}。`},
	"one":    {EN: `The exponent 1 is the base case: {{working}}.`, ZH: `指数为 1，到达递归出口：{{working}}。`},
	"square": {EN: `Squaring doubles the exponent: {{working}}.`, ZH: `平方一次，指数加倍：{{working}}。`},
	"extra":  {EN: `Since {{n}} is odd, one more factor is needed: {{working}}.`, ZH: `{{n}} 是奇数，还要补乘一次底数：{{working}}。`},
	"result": {
		EN: `Repeated squaring gives ${{question}}={{value}}$ in {{count}} {{count|multiplication|multiplications}}, against {{rival}}.`,
		ZH: `用快速幂求得 ${{question}}={{value}}$，共 {{count}} 次乘法，而逐个相乘需要 {{rival}} 次。`,
	},

	"power":        {EN: `power`, ZH: `幂`},
	"bits":         {EN: `exponent’s bits`, ZH: `指数的二进制`},
	"squarings":    {EN: `squaring`, ZH: `平方`},
	"extras":       {EN: `extra product`, ZH: `补乘`},
	"value":        {EN: `value`, ZH: `值`},
	"note-base":    {EN: `The base is $x={{x}}$.`, ZH: `底数 $x={{x}}$。`},
	"note-mod":     {EN: `Values are remainders modulo {{mod}}.`, ZH: `各值均已对 {{mod}} 取余。`},
	"digits":       {EN: `{{count}} digits`, ZH: `{{count}} 位数`},
	"note-calls":   {EN: `Of {{calls}} calls, the first and last {{ends}} are shown.`, ZH: `共 {{calls}} 层调用，只画出首尾各 {{ends}} 层。`},
	"counter-name": {EN: `repeated squaring`, ZH: `快速幂`},
	"counter-size": {EN: `exponent`, ZH: `指数`},
	"counter-unit": {EN: `multiplications`, ZH: `乘法次数`},
	"rival-name":   {EN: `one at a time`, ZH: `逐个相乘`},

	"setting": {EN: `Repeated squaring is used to find {{question}}.`, ZH: `用快速幂求 {{question}}。`},
	"conventions": {
		EN: `Halve the exponent, rounding down, until it is 1. On the way back, square, and multiply by the base if the exponent is odd.`,
		ZH: `指数不断减半（向下取整），直到为 1。返回时每层先平方，指数为奇数时再乘一次底数。`,
	},
	"conventions-mod": {EN: `Replace each number by its remainder modulo {{mod}}.`, ZH: `每一步都对 {{mod}} 取余。`},
	"ask-value":       {EN: `Find its value.`, ZH: `求它的值。`},
	"ask-powers":      {EN: `List what each call returns, starting from the exponent 1.`, ZH: `从指数 1 起，依次写出每层调用的返回值。`},
	"key-value":       {EN: `${{question}}={{value}}$.`, ZH: `${{question}}={{value}}$。`},
	"key-powers":      {EN: `The calls return {{powers}}.`, ZH: `各层依次返回 {{powers}}。`},

	"mistake-squares-only": {
		EN: `This is what squaring alone gives, without the extra product at each odd exponent.`,
		ZH: `这是只做平方、指数为奇数时没有再乘底数得到的结果。`,
	},
	"mistake-bits-reversed": {
		EN: `This is what reading the bits of the exponent from the wrong end gives.`,
		ZH: `这是把指数的二进制位读反得到的结果。`,
	},
	"mistake-downwards": {
		EN: `These are the right values, but listed from the largest exponent down.`,
		ZH: `数值是对的，但是从最大的指数开始列出的。`,
	},
}
