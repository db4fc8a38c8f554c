package snapshot

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/chromedp/chromedp"

	"github.com/cleave/cleave/render/internal/figure"
)

// drawSVG shows the file as an image, in which no script runs and nothing is fetched. One that has
// no size of its own gets 1024 pixels on its longer side.
const drawSVG = `(async (data, zoom, mostSide, mostPixels) => {
	const image = new Image();
	image.src = "data:image/svg+xml;base64," + data;
	try { await image.decode(); } catch { return { Fault: "the browser cannot read it as SVG" }; }
	const root = new DOMParser().parseFromString(atob(data).replace(/^[^<]*/, ""), "image/svg+xml").documentElement;
	const sized = ["width", "height"].some(side => /^[^%%]+$/.test(root.getAttribute(side) ?? ""));
	const scale = sized ? zoom : 1024 / Math.max(image.naturalWidth, image.naturalHeight);
	const [width, height] = [image.naturalWidth, image.naturalHeight].map(side => Math.max(1, Math.round(side * scale) || 1));
	if (Math.max(width, height) > mostSide || width * height > mostPixels) {
		const limit = mostSide + " a side and 134 million in all";
		return { Fault: "a picture of " + width + "×" + height + " pixels is over the limit of " + limit };
	}
	const canvas = Object.assign(document.createElement("canvas"), { width, height });
	canvas.getContext("2d").drawImage(image, 0, 0, width, height);
	return { PNG: canvas.toDataURL().split(",")[1] };
})(%q, %d, %d, %d)`

// SVG draws an SVG file with zoom pixels to a CSS pixel.
func (b *Browser) SVG(data []byte, zoom int) (png []byte, err error) {
	err = b.use(func(tab context.Context) error {
		type drawn struct {
			Fault string
			PNG   []byte
		}
		script := fmt.Sprintf(drawSVG, base64.StdEncoding.EncodeToString(data), zoom, figure.MaxSide, figure.MaxPixels)
		result, err := chromedp.Run(tab, chromedp.Evaluate[drawn](script, chromedp.EvalAwaitPromise))
		if png = result.PNG; err == nil && result.Fault != "" {
			return errors.New(result.Fault)
		}
		return err
	})
	return png, err
}
