package tex

import "testing"

func TestPlain(t *testing.T) {
	for source, want := range map[string]string{
		`n\log_2 n`:                             "n log₂ n",
		`\color{red}\frac12 n`:                  "(1/2)n",
		`d_l`:                                   "d_l",
		`x_i y_{10}z`:                           "x_i y₁₀z",
		`\frac{4^k-1}{3}`:                       "(4^k − 1)/3",
		`\frac{n(n-1)}{2}`:                      "n(n − 1)/2",
		`\frac{1}{2n}`:                          "1/(2n)",
		`\frac12 n`:                             "(1/2)n",
		`\frac{\frac ab}{c}`:                    "(a/b)/c",
		`\frac{(a)+(b)}{f(n)}`:                  "((a) + (b))/f(n)",
		`\frac{n}{\log n}`:                      "n/(log n)",
		`{\frac ab}^2`:                          "(a/b)²",
		`{x^2}^3`:                               "(x²)³",
		`\Theta(n^{\log_2 3})`:                  "Θ(n^(log₂ 3))",
		`n^{1.585}+x^{-1}+2^{n+1}`:              "n^1.585 + x⁻¹ + 2^(n+1)",
		`O\left(\sqrt n\right)`:                 "O(√n)",
		`\sqrt[3]{n+1}\,m`:                      "³√(n + 1) m",
		`\sqrt n m`:                             "√n m",
		`f'(1{,}000, -2)`:                       "f′(1,000, −2)",
		`1,\dots,n`:                             "1, …, n",
		`90^\circ`:                              "90°",
		`\binom nk`:                             "C(n, k)",
		`a\equiv b\pmod p`:                      "a ≡ b (mod p)",
		`\tilde O\phantom{x}\tag{1}`:            "Õ (1)",
		`\text{if } n\le\text{阈值}`:              "if n ≤ 阈值",
		`\underbrace{a+b}_{\text{s}}`:           "(a + b) [s]",
		`\begin{pmatrix}1&2\\3&4\end{pmatrix}`:  "(1, 2; 3, 4)",
		`\begin{cases}1&n=0,\\2&n>0\end{cases}`: "{1, n = 0; 2, n > 0}",
		`\begin{cases}1,&n=0\end{cases}`:        "{1, n = 0}",
		`\begin{aligned}a&=b\\&=c\\d&=e\end{aligned}`: "a = b = c; d = e",
	} {
		if got := Plain(mustParse(t, source)); got != want {
			t.Errorf("Plain(%s) = %q, want %q", source, got, want)
		}
	}
}
