package koban.player.library;

import java.util.Objects;
import javax.swing.JLabel;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.parts.PanelButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The button that brings a shelf forward. */
final class ShelfTab extends PanelButton {
    private final @Nullable Shelf shelf;
    private final JLabel title;

    /** The shelf is null for the shipped campaign. */
    ShelfTab(@Nullable Shelf shelf, Runnable show) {
        super("Shelf: " + titleOf(shelf), new MigLayout("insets 5 8 5 8, fill", "[0:0, grow, fill]"), show);
        this.shelf = shelf;
        title = Widgets.heading(titleOf(shelf));
        title.setIconTextGap(Theme.scale(8));
        add(title, "w 0:0:");
        setToolTipText(shelf == null || shelf.first().kind() == Origin.Kind.SHIPPED ? null : shelf.file());
    }

    void follow(@Nullable Shelf shown) {
        boolean chosen = Objects.equals(shelf, shown);
        title.setIcon(Icons.of(icon(), 20, chosen ? Ink.ACCENT : Ink.MUTED));
        Widgets.styled(title, chosen ? "font: bold; foreground: " + Ink.ACCENT.style() : "");
        Widgets.styled(this, chosen ? "borderWidth: 2; borderColor: " + Ink.ACCENT.style() : "");
        getAccessibleContext().setAccessibleDescription(chosen ? "Showing" : null);
    }

    /** A designer may have both a campaign's folder and its pack, under one title. */
    private Ikon icon() {
        return switch (shelf == null ? Origin.Kind.SHIPPED : shelf.first().kind()) {
            case PACK -> MaterialDesignP.PACKAGE_VARIANT_CLOSED;
            case FILE -> MaterialDesignF.FOLDER_OUTLINE;
            default -> MaterialDesignB.BOOKSHELF;
        };
    }

    private static String titleOf(@Nullable Shelf shelf) {
        return shelf == null ? "Koban's own maps" : shelf.title();
    }
}
