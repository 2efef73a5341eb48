package koban.map;

import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.PictureType;
import org.jspecify.annotations.Nullable;

/** The keys that a feature of any kind may have. They lie beside the {@link Feature}, so no rule can depend on them. */
public record FeatureArt(@Nullable String image) {
    public static final FeatureArt BUILT_IN = new FeatureArt(null);

    public static final Fields<FeatureArt> FIELDS = new Fields<>(FeatureArt.class);
    public static final Field<FeatureArt, String> IMAGE = FIELDS.add("image", new PictureType(), null)
            .labelled("Picture", "The path of a PNG or JPEG file, shown in place of its art.")
            .absentMeans("built in");
}
