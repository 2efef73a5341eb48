/** A map being edited: its history, its selection and whether it is saved. */
@NullMarked
package koban.editor.document;

import org.jspecify.annotations.NullMarked;
