package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Makes a text box that holds a picture's path into a picker, with a thumbnail and buttons. It takes drops too. */
public final class PictureBox {
    /** What the editor does for a picker in its window, or in any dialog of that window. */
    public interface Host {
        TileMap map();

        List<Path> ask(Component owner, boolean several);

        /** Copies the files beside the map, and gives their paths unless that fails. */
        void bring(Component owner, List<Path> files, Consumer<List<String>> then);

        /** As {@link #bring}, and then fits the grid to it. */
        void makeBackdrop(Path file);

        void fitGrid();
    }

    private static final int THUMBNAIL = 20;

    private PictureBox() {}

    public static void offer(JFrame window, Host host) {
        window.getRootPane().putClientProperty(Host.class, host);
    }

    /** The getter gives null where there is no picture, or no one picture. */
    static void forPaths(
            JTextField box, boolean several, Supplier<@Nullable String> shown, Consumer<List<String>> set) {
        dress(box, several, shown, (host, files) -> host.bring(box, several ? files : files.subList(0, 1), set));
    }

    static void forBackdrop(Form rows, JTextField box, Supplier<@Nullable String> shown) {
        dress(box, false, shown, (host, files) -> host.makeBackdrop(files.get(0)));
        rows.onlyWhen(
                () -> shown.get() != null,
                part -> part.button("Fit the grid…", () -> hostOf(box).ifPresent(Host::fitGrid)));
    }

    private static void dress(
            JTextField box, boolean several, Supplier<@Nullable String> shown, BiConsumer<Host, List<Path>> take) {
        Consumer<List<Path>> use =
                files -> hostOf(box).filter(host -> !files.isEmpty()).ifPresent(host -> take.accept(host, files));
        JButton remove = Buttons.flat(MaterialDesignC.CLOSE, "Remove the picture", () -> box.setText(""));
        JToolBar buttons = new JToolBar();
        buttons.add(remove);
        buttons.add(Buttons.flat(
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                "Choose a picture",
                () -> hostOf(box).ifPresent(host -> use.accept(host.ask(box, several)))));
        Sprite picture = new Sprite(() -> hostOf(box)
                .map(host -> Art.own(host.map(), shown.get(), Art.NO_PICTURE))
                .orElse(Art.NO_PICTURE));
        JLabel thumbnail = new JLabel(picture.icon(THUMBNAIL));
        Runnable refresh = () -> List.of(remove, thumbnail)
                .forEach(part -> part.setVisible(!box.getText().isEmpty()));
        On.typing(box, refresh);
        refresh.run();
        box.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, thumbnail);
        box.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, buttons);
        PictureDrops.on(box, (files, point) -> use.accept(files));
    }

    private static Optional<Host> hostOf(Component control) {
        Component part = control;
        while (part.getParent() != null) {
            part = part.getParent();
        }
        return part instanceof JFrame window
                ? Optional.ofNullable((Host) window.getRootPane().getClientProperty(Host.class))
                : Optional.empty();
    }
}
