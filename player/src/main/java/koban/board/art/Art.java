package koban.board.art;

import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.board.pictures.OwnPicture;
import koban.board.pictures.PictureSet;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Jutsu;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Look;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** The catalogue of sprites. */
public final class Art {
    public static final Sprite START = new Sprite("features/start");
    public static final Sprite CHEST = new Sprite("features/chest");
    public static final Sprite OPEN_CHEST = new Sprite("features/chest-open");
    public static final Sprite TREASURE = new Sprite("features/treasure");
    public static final Sprite CROSS = new Sprite("emblems/cross");
    public static final Sprite RYO = new Sprite("emblems/ryo");
    public static final Sprite ENERGY = new Sprite("emblems/energy");
    public static final Sprite HP = new Sprite("effects/hp");
    public static final Sprite CHAKRA = new Sprite("effects/chakra");
    public static final Sprite STAR = new Sprite("emblems/star");
    public static final Sprite NO_STAR = new Sprite("emblems/no-star");
    public static final Sprite MAP_PIECE = new Sprite("emblems/map-piece");
    public static final Sprite SKULL = new Sprite("emblems/skull");
    public static final Sprite SWORD = new Sprite("effects/attack");
    public static final Sprite SHIELD = new Sprite("effects/defence");
    public static final Sprite DIE = new Sprite("emblems/die");
    public static final Sprite HOURGLASS = new Sprite("emblems/hourglass");
    public static final Sprite COMPASS = new Sprite("emblems/compass");
    public static final Sprite SPARKLE = new Sprite("cards/sparkle");
    public static final Sprite CLOD = new Sprite("emblems/clod");
    public static final Sprite FLAG = new Sprite("emblems/flag");
    public static final Sprite NO_PICTURE = new Sprite("marks/hidden");
    public static final Sprite TRAP = new Sprite(pen -> pen.at(50, 40, 1.25, new Picture("features/penalty")));

    private static final int MOST_READ_AHEAD = 100;

    private Art() {}

    public static Sprite feature(Feature feature) {
        return new Sprite(FeaturePictures.of(feature, false));
    }

    /** With the picture that it has on a map, if any. */
    public static Sprite feature(TileMap map, Feature feature, FeatureArt art) {
        return new Sprite(() -> feature(feature, pictureOf(map, art.image())));
    }

    public static Sprite feature(Feature feature, @Nullable OwnPicture picture) {
        return new Sprite(OwnDrawing.insteadOf(FeaturePictures.of(feature, false), picture, false));
    }

    /** A picture from a map's folder, or the built-in art where there is none or it cannot be shown. */
    public static Sprite own(TileMap map, @Nullable String path, Sprite builtIn) {
        return new Sprite(() -> {
            OwnPicture picture = pictureOf(map, path);
            return picture == null ? builtIn : new Sprite(new OwnDrawing(picture, false));
        });
    }

    /** A swatch, with the terrain's first picture if it has one. */
    public static Sprite terrain(TileMap map, Terrain terrain) {
        List<String> paths = terrain.image();
        return own(map, paths == null ? null : paths.get(0), terrain(terrain));
    }

    /** A swatch. */
    public static Sprite terrain(Terrain terrain) {
        return new Sprite(new Sample(GroundStyle.of(terrain)));
    }

    /** One of many villagers; the same number always gives the same one. */
    public static Sprite villager(int number) {
        return new Sprite(Villagers.picture(number));
    }

    /** A portrait, best at 150 pixels or more. */
    public static Sprite guardian(Guardian guardian) {
        return new Sprite("guardians/" + guardian.look());
    }

    /** With its own picture, if it has one on this map. */
    public static Sprite guardian(TileMap map, Guardian guardian) {
        return own(map, guardian.image(), guardian(guardian));
    }

    public static Sprite item(TileMap map, Item item) {
        return own(map, item.image(), item(item));
    }

    public static Sprite item(Item item) {
        return new Sprite(new ItemPicture(item));
    }

    public static Sprite jutsu(Jutsu.Kind kind) {
        return new Sprite(Picture.of("effects", kind));
    }

    public static Sprite warmth(Warmth warmth) {
        return new Sprite(Picture.of("marks", warmth));
    }

    /** Reads the files of a map's art and of the editor's palette, which would otherwise hold up the first frame. */
    public static void readAhead(TileMap map) {
        Stream<Drawing> terrains = map.palette().all().stream().map(terrain -> new Sample(GroundStyle.of(terrain)));
        Stream<Drawing> features = Stream.concat(
                        Arrays.stream(FeatureKind.values()).map(FeatureKind::usual),
                        map.features().stream().map(Placed::feature))
                .map(feature -> FeaturePictures.of(feature, false));
        // Only drawing a picture tells which files it is made of.
        Stream.concat(terrains, features).distinct().limit(MOST_READ_AHEAD).forEach(each -> Sprite.render(each, 1, 0));
    }

    public static List<Image> editorIcons() {
        return icons(new Sprite("icons/editor"));
    }

    public static List<Image> playerIcons() {
        return icons(new Sprite("icons/player"));
    }

    /** The map may not name the path yet, as in a form's preview. */
    private static @Nullable OwnPicture pictureOf(TileMap map, @Nullable String path) {
        if (path == null) {
            return null;
        }
        PictureSet set =
                map.pictures().contains(path) ? PictureSet.of(map) : new PictureSet(map.folder(), List.of(path), null);
        return set.pictures().get(path);
    }

    private static List<Image> icons(Sprite icon) {
        return IntStream.of(16, 32, 64, 256).<Image>mapToObj(icon::image).toList();
    }

    private record Sample(GroundStyle ground) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            Shape box = new RoundRectangle2D.Double(3, 3, 94, 94, 28, 28);
            pen.fill(ground.floor(), box);
            pen.within(
                    box,
                    p -> p.at(50, ground.look() == Look.FOREST ? 56 : 50, 0.95, new GroundCover(ground, 2, false)));
            pen.stroke(Hues.darker(ground.floor(), 0.55), 3.5, box);
        }
    }
}
