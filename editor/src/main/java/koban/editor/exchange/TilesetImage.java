package koban.editor.exchange;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import koban.board.MapImage;
import koban.board.Scene;
import koban.board.StillPictures;
import koban.board.art.Art;
import koban.board.art.Lettering;
import koban.board.pictures.OwnPicture;
import koban.board.pictures.PictureSet;
import koban.board.pictures.Pictures;
import koban.format.tiled.TileSheet;
import koban.geometry.Area;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** The image of an exported map's tileset, in the board's own art. It needs no display. */
public final class TilesetImage {
    private static final int TILE = TileSheet.TILE;

    private TilesetImage() {}

    public static byte[] png(TileSheet sheet) throws IOException {
        BufferedImage image =
                new BufferedImage(sheet.columns() * TILE, sheet.rows() * TILE, BufferedImage.TYPE_INT_ARGB);
        Pictures pictures = PictureSet.of(sheet.map()).pictures();
        List<TileSheet.Tile> tiles = sheet.tiles();
        for (int i = 0; i < tiles.size(); i++) {
            Graphics2D g = image.getSubimage(i % sheet.columns() * TILE, i / sheet.columns() * TILE, TILE, TILE)
                    .createGraphics();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            paint(g, tiles.get(i), pictures);
            g.dispose();
        }
        return MapImage.png(image);
    }

    private static void paint(Graphics2D g, TileSheet.Tile tile, Pictures pictures) {
        if (tile instanceof TileSheet.Ground ground) {
            g.drawImage(groundOf(ground.terrain()), -TILE, -TILE, null);
            OwnPicture own = pictures.of(ground.terrain(), 0);
            if (own != null) {
                own.paint(g, new Rectangle(TILE, TILE), 1);
            }
        } else if (tile instanceof TileSheet.Cost cost) {
            Lettering.tag(
                    g,
                    Integer.toString(cost.cost()),
                    TILE / 2.0,
                    TILE / 2.0,
                    cost.cost() < 1000 ? 12 : 9,
                    Color.DARK_GRAY);
        } else if (tile instanceof TileSheet.Marker marker) {
            Art.feature(marker.feature(), pictures.get(marker.art().image())).paint(g, 0, 0, TILE);
        } else {
            Art.START.paint(g, 0, 0, TILE);
        }
    }

    /** Three tiles by three, since only the middle one has no shore or edge and so joins up with itself. */
    private static BufferedImage groundOf(Terrain terrain) {
        Terrain alone = new Terrain(
                "ground", 'g', terrain.cost(), terrain.blocked(), terrain.look(), terrain.color(), terrain.material());
        TileMap field = TileMap.blank(1, 1, Settings.named(""), Palette.of(List.of(alone)))
                .reframed(new Area(1, 1, 3, 3), alone);
        return StillPictures.thumbnail(Scene.withoutSpoilers(field), 3 * TILE, 3 * TILE);
    }
}
