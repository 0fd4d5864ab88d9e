## translation

translation-type-afresh = This translation is empty, or holds an invisible character. Type it afresh.
# The slot is a name in curly brackets, which the assistant fills in.
translation-slot-differs = The answer and its translation must both have { $slot }, spelt the same way.
translation-differs = “{ $what }” is not the same in your answer and in the translation.
translation-model-failed = The assistant could not translate this just now.
translation-over-the-limit = The assistant has reached today's limit, and can translate this tomorrow.
translation-not-added-title = A translation was not added to your answers at { $desk }
translation-not-added = You approved the translation below, but the assistant could not save it with your answers. It will ask you again when a customer needs it. Please tell whoever set up the assistant.
translation-technical-detail = Technical detail
translation-is-lacking = You have an answer to this, but not yet in their language.
translation-meaning = What the draft says on “{ $topic }”, translated back
translation-is-not-ready = Please correct this translation before you send it. Only this customer will get it.
# The language is a name, such as "Spanish".
translation-joins-the-list = If you send the draft unchanged, this translation joins your answers, and whoever asks the same in { $language } gets it at once. If you change it, only this customer gets it.

## translated

translated-their-words = Their message, translated by the assistant
