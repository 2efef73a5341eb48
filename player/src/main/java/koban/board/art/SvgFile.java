package koban.board.art;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.paint.SimplePaintSVGPaint;
import com.github.weisj.jsvg.parser.DomElement;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.RenderContext;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file of the art, read when it is first drawn. Its swatches take their colours anew at each drawing. */
final class SvgFile {
    private static final Map<String, SvgFile> READ = new ConcurrentHashMap<>();
    private static final SVGLoader LOADER = new SVGLoader();
    private static final Pattern STOP_COLOR = Pattern.compile("stop-color:\\s*([^;]+)");

    private final SVGDocument document;
    private Map<String, Integer> tints = Map.of();
    private double weight = 1;
    private double pixelsAUnit = 1;

    static SvgFile named(String name) {
        return READ.computeIfAbsent(name, SvgFile::new);
    }

    private SvgFile(String name) {
        URL file = Objects.requireNonNull(Picture.fileOf(name), "the art has no " + name + ".svg");
        LoaderContext context =
                LoaderContext.builder().preProcessor(this::prepare).build();
        synchronized (LOADER) {
            document = Objects.requireNonNull(LOADER.load(file, context), name + ".svg cannot be read");
        }
    }

    /** Fills a box of 100 by 100, with outlines that are thicker than the file's by a factor. */
    synchronized void draw(Graphics2D g, Map<String, Integer> tints, double weight) {
        this.tints = tints;
        this.weight = weight;
        pixelsAUnit = Math.sqrt(g.getTransform().getDeterminant());
        document.render(null, g, new ViewBox(100, 100));
    }

    private void prepare(DomElement root) {
        root.setAttribute("overflow", "visible");
        List<? extends DomElement> definitions = root.children().stream()
                .filter(child -> child.tagName().equals("defs"))
                .flatMap(defs -> defs.children().stream())
                .filter(definition -> definition.id() != null)
                .toList();
        Map<String, Swatch> byLink = new HashMap<>();
        for (DomElement gradient : definitions) {
            if (gradient.children().size() == 1
                    && gradient.children().get(0).tagName().equals("stop")) {
                byLink.put(
                        "#" + gradient.id(),
                        new Swatch(gradient.id(), colorOf(gradient.children().get(0))));
            }
        }
        for (DomElement gradient : definitions) {
            // Inkscape paints with a swatch through a second gradient that links to it.
            Swatch swatch = byLink.get(gradient.attribute("xlink:href", "#" + gradient.id()));
            if (swatch != null) {
                root.document().registerNamedElement(gradient.id(), swatch);
            }
        }
    }

    private static Color colorOf(DomElement stop) {
        Matcher style = STOP_COLOR.matcher(stop.attribute("style", ""));
        String text = style.find() ? style.group(1) : stop.attribute("stop-color", "black");
        return Objects.requireNonNull(
                stop.document().loaderContext().paintParser().parseColor(text), text);
    }

    /** A gradient of one stop, which is how Inkscape keeps a named colour. */
    private final class Swatch implements SimplePaintSVGPaint {
        private final String id;
        private final Color own;

        Swatch(String id, Color own) {
            this.id = id;
            this.own = own;
        }

        /** "robe" is the tint of that name, and "robe-darker-20" is a shade of it. */
        @Override
        public Paint paint() {
            String[] words = id.split("-", -1);
            Integer tint = tints.get(words[0]);
            if (tint == null || words.length < 3) {
                return tint == null ? own : new Color(tint);
            }
            double share = Integer.parseInt(words[2]) / 100.0;
            return new Color(
                    switch (words[1]) {
                        case "darker" -> Hues.darker(tint, share);
                        case "lighter" -> Hues.lighter(tint, share);
                        case "mark" -> Hues.mark(tint, share);
                        default -> throw new IllegalArgumentException("no such shade: " + id);
                    });
        }

        /** Only the outline grows with the weight, and not a thick line that is drawn over it. */
        @Override
        public void drawShape(Output output, RenderContext context, Shape shape, @Nullable Rectangle2D bounds) {
            if (id.startsWith("ink") && weight != 1 && output.stroke() instanceof BasicStroke given) {
                double scale = Math.sqrt(Math.abs(output.transform().getDeterminant())) / pixelsAUnit;
                double outline =
                        Math.min(given.getLineWidth(), 2 * InkPen.OUTLINE * Math.pow(scale, InkPen.KEPT_WEIGHT));
                float width = (float) (given.getLineWidth() + outline * (weight - 1));
                output.setStroke(new BasicStroke(width, given.getEndCap(), given.getLineJoin()));
            }
            SimplePaintSVGPaint.super.drawShape(output, context, shape, bounds);
        }
    }
}
