package koban.board.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import javax.swing.UIManager;

/** Parchment and ink, by day or by lamplight. Call these methods on the event thread. */
public enum Theme {
    LIGHT,
    DARK;

    private static boolean hasFont;
    private static boolean prepared;

    /** Gives this theme to every window, open or yet to come, with Swing's HTML off and keys that suit any layout. */
    public void install() {
        if (!prepared) {
            loadFont();
            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
            FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
            FlatLaf.registerCustomDefaultsSource("koban.board.theme");
            // Swing would otherwise load its own look first, only to drop it.
            System.setProperty("swing.defaultlaf", look().getClass().getName());
            PlainTextUi.register();
            KeyboardLayouts.translateKeys();
            StrayLines.keepWiping();
            prepared = true;
        }
        if (UIManager.getLookAndFeel() instanceof FlatLaf && current() == this) {
            return;
        }
        FlatLaf.setup(look());
        FlatLaf.updateUI();
    }

    /** The part of the first {@link #install} that can begin before the theme is known. */
    public static void loadFont() {
        if (!hasFont) {
            hasFont = true;
            // Nothing is set in italics.
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
            FontUtils.registerFontFamilyLoader(
                    FlatInterFont.FAMILY_SEMIBOLD, () -> FlatInterFont.installStyle(FlatInterFont.STYLE_SEMIBOLD));
        }
    }

    private FlatLaf look() {
        return this == DARK ? new FlatDarkLaf() : new FlatLightLaf();
    }

    public static Theme current() {
        return FlatLaf.isLafDark() ? DARK : LIGHT;
    }

    /** Makes text and controls larger or smaller in every window; 100 is the usual size. */
    public static void setSize(int percent) {
        if (UIScale.setZoomFactor(percent / 100f)) {
            FlatLaf.updateUI();
        }
    }

    /** A length in a layout or a painting, grown by {@link #setSize}. */
    public static int scale(int length) {
        return UIScale.scale(length);
    }
}
