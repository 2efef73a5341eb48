package koban.board;

import java.util.List;
import java.util.Set;
import koban.board.art.Sprite;
import koban.board.pictures.PictureSet;
import koban.board.pictures.Pictures;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Backdrop;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** What there is to draw. A scene is immutable and costs nothing to make, so make one for every frame. */
public abstract class Scene {
    private final PictureSet files;
    private final @Nullable Backdrop backdrop;
    private @Nullable Pictures pictures;

    Scene(PictureSet files, @Nullable Backdrop backdrop) {
        this.files = files;
        this.backdrop = backdrop;
    }

    /** The designer's view: everything, with a ring around what the player will not see. */
    public static Scene withSpoilers(TileMap map) {
        return new MapScene(map, true, null);
    }

    /** A finished game with every secret shown, and with what was opened or taken drawn so. */
    public static Scene afterGame(Game game) {
        return new MapScene(game.map(), true, null, game);
    }

    /** All the ground whatever the map's sight, and only the features that are in plain view. */
    public static Scene withoutSpoilers(TileMap map) {
        return new MapScene(map, false, null);
    }

    /** What a player sees before the first step: no spoilers, and fog beyond the map's sight. */
    public static Scene atStart(TileMap map) {
        return new MapScene(map, false, map.settings().sight());
    }

    /** A game as its player knows it, with fog, trail, warmth and the hunt's region, but no avatar. */
    public static Scene of(Game game) {
        return of(game.view(), PictureSet.of(game.map()), Set.of());
    }

    /** As {@link #of(Game)}, with stripes of shade on some tiles. Tiles too small for art get none. */
    public static Scene of(PlayerView view, PictureSet files, Set<Pos> shaded) {
        return new ViewScene(view, files, shaded);
    }

    /** Asked for when it is first painted, which for a still picture is off the event thread. */
    Pictures pictures() {
        if (pictures == null) {
            pictures = files.pictures();
        }
        return pictures;
    }

    @Nullable
    Backdrop backdrop() {
        return backdrop;
    }

    public abstract Area area();

    abstract Pos start();

    /** Null under fog. */
    abstract @Nullable Terrain terrain(int x, int y);

    /** Not positive for a tile that is blocked or under fog. */
    abstract int cost(int x, int y);

    abstract @Nullable Feature feature(int x, int y);

    /** The tiles of an area that may have a known feature. */
    abstract List<Placed> featuresIn(Area part);

    /** The sprites that show a tile's feature, from the bottom up. */
    abstract List<Sprite> sprites(Feature feature, int x, int y);

    boolean isShaded(int x, int y) {
        return false;
    }

    boolean isVisited(int x, int y) {
        return false;
    }

    @Nullable
    Warmth warmth(int x, int y) {
        return null;
    }

    /** Where the treasure is known to lie. */
    @Nullable
    Area region() {
        return null;
    }

    /** Areas outside which nothing has changed, or null where that cannot be told. */
    abstract @Nullable List<Area> suspectsSince(Scene earlier);

    /** Asked only of a scene for which {@link #suspectsSince} had an answer. */
    abstract boolean looksSame(Scene earlier, int x, int y);
}
