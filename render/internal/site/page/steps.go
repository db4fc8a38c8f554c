package page

// Steps returns, by the id of each figure, the name of each step that it shows, or "" for a step
// without one. A figure that failed has nil. Call it after Run.
func (p *Page) Steps() map[string][]string {
	steps := make(map[string][]string, len(p.figures))
	for _, run := range p.figures {
		var names []string
		if run.picture != nil {
			names = make([]string, len(run.picture.Selection.Steps))
			for i, step := range run.picture.Selection.Steps {
				if step > 0 && step <= len(run.picture.Steps) {
					names[i] = run.picture.Steps[step-1].Name
				}
			}
		}
		steps[run.id()] = names
	}
	return steps
}
