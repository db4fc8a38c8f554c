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
	"zero": {EN: `A product of no factors is 1, so {{working}}.`, ZH: `零个因数的乘积是 1，所以 {{working}}。`},
	"one":  {EN: `The exponent 1 is the base case: {{working}}.`, ZH: `指数为 1，到达递归出口：{{working}}。`},
	"square": {
		EN: `Squaring doubles the exponent: {{working}}.`,
		ZH: `平方一次，指数加倍：{{working}}。`,
	},
	"extra": {
		EN: `Since {{n}} is odd, one more factor is needed: {{working}}.`,
		ZH: `{{n}} 是奇数，还要补乘一次底数：{{working}}。`,
	},
	"skip-down": {EN: `Another {{left}} halvings go the same way, each dropping one bit.`, ZH: `照此再减半 {{left}} 次，每次去掉一个二进制位。`},
	"skip-up": {
		EN: `The next {{left}} calls each square, and take an extra product where the last bit is 1.`,
		ZH: `接下来的 {{left}} 层调用各平方一次，末位为 1 的再补乘一次。`,
	},
	"result": {
		EN: `So ${{question}}={{value}}$, from {{squarings}} {{squarings|squaring|squarings}} and {{extras}} extra ` +
			`{{extras|product|products}}: {{count}} {{count|multiplication|multiplications}}, against {{rival}} one factor at a time.`,
		ZH: `所以 ${{question}}={{value}}$。平方 {{squarings}} 次，补乘 {{extras}} 次，共 {{count}} 次乘法，而逐个相乘需要 {{rival}} 次。`,
	},
	"result-free": {EN: `So ${{question}}={{value}}$, with no multiplication.`, ZH: `所以 ${{question}}={{value}}$，不需要做乘法。`},
	"alt": {
		EN: `Repeated squaring gives ${{question}}={{value}}$. The exponent is halved {{squarings}} {{squarings|time|times}}, and the ` +
			`way back takes {{count}} {{count|multiplication|multiplications}}, against {{rival}} one factor at a time.`,
		ZH: `用快速幂求得 ${{question}}={{value}}$。指数减半 {{squarings}} 次，返回时共做 {{count}} 次乘法，而逐个相乘需要 {{rival}} 次。`,
	},

	"exponent":        {EN: `exponent`, ZH: `指数`},
	"bits":            {EN: `bits`, ZH: `二进制`},
	"squarings":       {EN: `squaring`, ZH: `平方`},
	"extras":          {EN: `extra product`, ZH: `补乘`},
	"digits":          {EN: `{{count}} digits`, ZH: `{{count}} 位数`},
	"multiplications": {EN: `multiplications`, ZH: `乘法次数`},
	"squaring":        {EN: `repeated squaring`, ZH: `快速幂`},
	"one-at-a-time":   {EN: `one at a time`, ZH: `逐个相乘`},
	"sum":             {EN: `${{squarings}}+{{extras}}={{count}}$`, ZH: `${{squarings}}+{{extras}}={{count}}$`},
	"rival":           {EN: `$n-1={{rival}}$`, ZH: `$n-1={{rival}}$`},
	"note-calls":      {EN: `Of {{calls}} calls, the first and last {{ends}} are shown.`, ZH: `共 {{calls}} 层调用，只画出首尾各 {{ends}} 层。`},
	"note-bits":       {EN: `Only each exponent’s last bit is shown.`, ZH: `每个指数只写出二进制的末位。`},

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
}
