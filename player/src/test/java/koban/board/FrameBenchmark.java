package koban.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import koban.geometry.Pos;
import koban.map.Backdrop;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A 1600 by 1000 frame with costs, grid and features, painted into an image as Swing's back buffer would be. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Djava.awt.headless=true", "-Xmx512m"})
@Warmup(iterations = 1, time = 4)
@Measurement(iterations = 1, time = 2)
public class FrameBenchmark {
    private static final int PIXELS_A_FRAME = 30;

    private static final Set<Layer> LAYERS = Set.of(Layer.FEATURES, Layer.COSTS, Layer.GRID, Layer.TINT);

    @Param({"1024", "2048"})
    public int side;

    /** Pixels a tile: the whole map, the smallest tile that has art, the usual size, and the largest. */
    @Param({"0.9", "12", "48", "160"})
    public double tile;

    /** The side of a backdrop in pixels, or 0 for none. */
    @Param({"0", "8192"})
    public int backdrop;

    private final BoardRenderer renderer = new BoardRenderer();
    private Graphics2D screen;
    private TileMap map;
    private Camera home;
    private int frame;

    @Setup
    public void makeMap() throws IOException {
        map = landscape(side, backdrop, new Random(1));
        home = Camera.fitting(map.area(), 1600, 1000, 1).withTileSize(tile);
        screen = new BufferedImage(1600, 1000, BufferedImage.TYPE_INT_RGB).createGraphics();
    }

    static TileMap landscape(int side, int backdrop, Random random) throws IOException {
        MapDraft draft = TileMap.blank(side, side, Settings.named("Vast"), Palette.DEFAULT)
                .draft();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double height =
                        Math.sin(x * 0.21 + Math.sin(y * 0.13) * 2) + Math.sin(y * 0.17 + Math.sin(x * 0.07) * 3);
                draft.terrain(x, y, Terrain.BUILT_IN.get((int) ((height + 2) * 1.8 + random.nextDouble() * 0.7)));
                if (random.nextInt(100) == 0) {
                    draft.place(
                            new Pos(x, y), Frames.any(random.nextBoolean() ? Frames.SECRETS : Frames.IN_VIEW, random));
                }
            }
        }
        return backdrop == 0 ? draft.snapshot() : withBackdrop(draft.snapshot(), backdrop, random);
    }

    /** A brisk drag around a circle that is as wide as the map allows. */
    @Benchmark
    public void panning() {
        double radius = Math.min(1024 * tile * 0.4, 20_000);
        double angle = frame++ * PIXELS_A_FRAME / radius;
        paint(home.panned(radius * Math.cos(angle), radius * Math.sin(angle)));
    }

    /** A brush of three by three tiles, which changes its terrain with every frame. */
    @Benchmark
    public void painting() {
        double angle = frame++ * 0.07;
        int left = side / 2 + (int) (600 * Math.cos(angle) / Math.max(2, tile));
        int top = side / 2 + (int) (400 * Math.sin(angle * 1.3) / Math.max(2, tile));
        Terrain terrain = Terrain.BUILT_IN.get(frame % Terrain.BUILT_IN.size());
        map = map.edit(draft -> {
            for (int i = 0; i < 9; i++) {
                draft.terrain(left + i % 3 - 1, top + i / 3 - 1, terrain);
            }
        });
        paint(home);
    }

    private static TileMap withBackdrop(TileMap plain, int backdrop, Random random) throws IOException {
        BufferedImage image = new BufferedImage(backdrop, backdrop, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D g = image.createGraphics();
        for (int i = 0; i < 20_000; i++) {
            g.setColor(new Color(random.nextInt()));
            g.fillOval(random.nextInt(backdrop), random.nextInt(backdrop), 200, 120);
        }
        File file = File.createTempFile("backdrop", ".jpg");
        file.deleteOnExit();
        ImageIO.write(image, "jpeg", file);
        return plain.with(Settings.BACKDROP, new Backdrop(file.getName())).in(MapFolder.around(file.toPath()));
    }

    private void paint(Camera camera) {
        renderer.paint(screen, Scene.withSpoilers(map), camera, LAYERS);
    }
}
