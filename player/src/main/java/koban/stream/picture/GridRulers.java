package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.util.function.Function;
import koban.geometry.Area;
import koban.live.ground.LetterGrid;
import koban.map.TileMap;

/** The lettered grid: letters above the map, numbers to its left, and the lines between the cells. */
final class GridRulers {
    private static final Color EVEN = new Color(0x5c4430);
    private static final Color ODD = new Color(0x433122);

    private final LetterGrid grid;
    private final Function<Area, Rectangle> pixels;
    private final Rectangle field;
    private final int breadth;
    private final double unit;

    GridRulers(TileMap map, Function<Area, Rectangle> pixels, int breadth, double unit) {
        this.grid = LetterGrid.of(map);
        this.pixels = pixels;
        this.field = pixels.apply(map.area());
        this.breadth = breadth;
        this.unit = unit;
    }

    /** With names, each cell that has the room also says what it is called. */
    void paint(Graphics2D g, boolean names) {
        for (int column = 0; column < grid.columns(); column++) {
            Rectangle cell = pixels.apply(grid.cell(column, 0));
            mark(
                    g,
                    new Rectangle(cell.x, field.y - breadth, cell.width, breadth),
                    LetterGrid.columnName(column),
                    column);
            if (column > 0) {
                rule(g, new Line2D.Double(cell.x, field.y, cell.x, field.getMaxY()));
            }
        }
        for (int row = 0; row < grid.rows(); row++) {
            Rectangle cell = pixels.apply(grid.cell(0, row));
            mark(g, new Rectangle(field.x - breadth, cell.y, breadth, cell.height), LetterGrid.rowName(row), row);
            if (row > 0) {
                rule(g, new Line2D.Double(field.x, cell.y, field.getMaxX(), cell.y));
            }
            for (int column = 0; names && column < grid.columns(); column++) {
                name(g, pixels.apply(grid.cell(column, row)), LetterGrid.columnName(column) + LetterGrid.rowName(row));
            }
        }
    }

    private void mark(Graphics2D g, Rectangle box, String text, int index) {
        g.setColor(index % 2 == 0 ? EVEN : ODD);
        g.fill(box);
        TextStyle.bold(Math.min(breadth * 0.84, box.height), BoardColors.GOLD)
                .fitting(text, box.width - 1, 1)
                .centred(g, text, box.getCenterX(), box.getCenterY());
    }

    /** Light on dark, so that it shows on any ground. */
    private void rule(Graphics2D g, Line2D line) {
        float width = (float) Math.max(1, breadth / 20.0);
        g.setColor(BoardColors.faded(BoardColors.INK, 0.35));
        g.setStroke(new BasicStroke(2.4f * width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        g.draw(line);
        g.setColor(BoardColors.faded(Color.WHITE, 0.75));
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        g.draw(line);
    }

    private void name(Graphics2D g, Rectangle cell, String name) {
        if (Math.min(cell.width, cell.height) >= 56 * unit) {
            TextStyle type = TextStyle.bold(11 * unit, Color.WHITE);
            Rectangle corner = new Rectangle(cell.x, cell.y, (int) (type.width(name) + 8 * unit), (int) (16 * unit));
            g.setColor(BoardColors.faded(BoardColors.INK, 0.5));
            g.fill(corner);
            type.centred(g, name, corner.getCenterX(), corner.getCenterY());
        }
    }
}
