package koban.editor.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import koban.board.Camera;
import koban.board.Overlay;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.content.Guardian;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolOptions;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.map.Roster;
import koban.map.TileMap;

/** What the editor draws over the board for one frame: portals' links, chests' guardians, the selection, the chosen tile, the mirrors and the tool's tip. */
record CanvasMarks(Graphics2D g, Camera camera, Overlay overlay) {
    private static final Color SELECTED = new Color(0x1f6fe0);
    private static final Color SELECTED_WASH = new Color(0x261f6fe0, true);
    private static final Color SELECTED_WASH_ALONE = new Color(0x801f6fe0, true);
    private static final Color TIP = new Color(0x2b2118);
    private static final Color CASING = new Color(0xfffaf0);

    private static final double EDGES_FROM = 8;
    private static final double GUARDIANS_FROM = 16;

    void guardians(TileMap map) {
        if (camera.tileSize() >= GUARDIANS_FROM) {
            map.featuresIn(camera.visible()).forEach(placed -> guardian(map, placed));
        }
    }

    void tools(ToolRunner tools, Toolbox toolbox) {
        EditState state = tools.shown();
        overlay.portalLinks(state.map().featuresIn(camera.visible()));
        selection(state.selection());
        mirrors(state.map().area(), toolbox.options());
        Pos chosen = state.chosen();
        if (chosen != null) {
            // A portal that is being aimed may be far out of view.
            overlay.portalLinks(state.map().featuresIn(Area.spanning(chosen, chosen)));
            overlay.outline(Area.spanning(chosen, chosen), Ink.ACCENT.color());
        }
        edge(tools.tip(), TIP);
        Pos from = tools.pressed();
        Pos to = tools.pointer();
        Tool tool = toolbox.tool();
        if (from != null && to != null && !from.equals(to) && (tool.isShape() || tool == Tool.LINE)) {
            Area box = Area.spanning(from, to);
            overlay.label(box.width() + " × " + box.height(), to.x(), to.y() - 0.5 - 16 / camera.tileSize(), TIP);
        }
    }

    /** At the corner of its chest, unless that is drawn as the guardian already. */
    private void guardian(TileMap map, Placed placed) {
        for (String id : Roster.GUARDIANS.namedBy(placed.feature())) {
            Guardian guardian = Roster.GUARDIANS.get(map.settings(), id);
            if (guardian.image() == null
                    || !guardian.image().equals(placed.art().image())) {
                overlay.sprite(
                        Art.guardian(map, guardian),
                        placed.at().x() - 0.2,
                        placed.at().y() - 0.2,
                        0.6);
            }
        }
    }

    private void selection(Region tiles) {
        if (tiles.isEmpty()) {
            return;
        }
        if (tiles.isRectangle()) {
            overlay.wash(tiles.bounds().intersection(camera.visible()), SELECTED_WASH);
        } else {
            int wash = (camera.tileSize() < EDGES_FROM ? SELECTED_WASH_ALONE : SELECTED_WASH).getRGB();
            overlay.wash((x, y) -> tiles.contains(x, y) ? wash : 0);
        }
        edge(tiles, SELECTED);
    }

    private void edge(Region tiles, Color color) {
        if (tiles.isEmpty()) {
            return;
        }
        if (tiles.isRectangle() || camera.tileSize() < EDGES_FROM) {
            overlay.outline(tiles.bounds(), color);
            return;
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        sides(tiles, CASING, 4);
        sides(tiles, color, 2);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Plain rectangles, as a stroked path of many thousand sides is far too slow. */
    private void sides(Region tiles, Color color, int thickness) {
        g.setColor(color);
        Area part = tiles.bounds().intersection(camera.visible());
        int length = (int) Math.ceil(camera.tileSize()) + thickness;
        for (int y = part.y(); y <= part.bottom(); y++) {
            for (int x = part.x(); x <= part.right(); x++) {
                boolean inside = tiles.contains(x, y);
                boolean top = inside != tiles.contains(x, y - 1);
                boolean left = inside != tiles.contains(x - 1, y);
                if (top || left) {
                    Rectangle2D box = camera.bounds(new Pos(x, y));
                    int cornerX = (int) box.getX() - thickness / 2;
                    int cornerY = (int) box.getY() - thickness / 2;
                    g.fillRect(cornerX, cornerY, top ? length : 0, thickness);
                    g.fillRect(cornerX, cornerY, thickness, left ? length : 0);
                }
            }
        }
    }

    private void mirrors(Area map, ToolOptions options) {
        Rectangle2D whole = camera.bounds(map);
        Rectangle2D seen = camera.bounds(camera.visible());
        g.setColor(Ink.ACCENT.color());
        g.setStroke(new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {8, 6}, 0));
        if (options.mirrorLeftRight()) {
            g.draw(new Line2D.Double(whole.getCenterX(), seen.getMinY(), whole.getCenterX(), seen.getMaxY()));
        }
        if (options.mirrorTopBottom()) {
            g.draw(new Line2D.Double(seen.getMinX(), whole.getCenterY(), seen.getMaxX(), whole.getCenterY()));
        }
    }
}
