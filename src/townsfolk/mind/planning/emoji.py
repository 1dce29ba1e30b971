"""An action as an emoji: the one nearest in meaning. It costs no call, and is always a real emoji."""

from townsfolk.mind.memory.embeddings import Embeddings

_TABLE = """
😴 sleeping; 🛏️ making the bed; ⏰ waking up; 🚿 taking a shower; 🪥 brushing teeth; 🚽 using the toilet;
👕 getting dressed; 🍳 cooking a meal; 🥣 eating breakfast; 🍽️ eating dinner; 🥪 having lunch; ☕ making coffee;
🍵 drinking tea; 🍺 drinking beer; 🍷 having a glass of wine; 🍞 baking bread; 🍰 cakes and pastries;
🥕 chopping vegetables; 🧽 washing dishes; 🧹 cleaning and tidying; 🧺 doing laundry; 🛒 shopping for groceries;
💰 paying at the till; 📦 restocking shelves; 🛎️ serving customers; 📋 checking a list; 📖 reading a book;
📚 shelving books; 📰 reading the newspaper; ✍️ writing notes; ✉️ letters and mail; 💻 using a computer;
📞 making a phone call; 🗂️ paperwork and filing; 🧮 doing the accounts; 🎓 studying; 🧑‍🏫 teaching a class;
🩺 examining a patient; 💊 medicine; 🔧 repairing with tools; 🪚 woodwork; ⛵ boats; 🚲 bicycles; 🚜 farming;
🐔 feeding animals; 🌱 gardening; 🌳 enjoying the park; 🐦 watching birds; 🐕 dogs and pets; 🎣 fishing;
🚶 taking a walk; 🏃 running; 🏋️ exercising; 🧘 stretching or meditating; ⚽ playing football; 🏊 swimming;
🎯 playing darts; ♟️ playing chess; 🎲 playing a game; 🧩 doing a puzzle; 🎨 painting or sketching;
📷 taking photographs; 🧶 knitting or sewing; 🎵 playing music; 🎤 singing; 📻 listening to the radio;
📺 watching television; 🛋️ relaxing; 🪑 sitting down; 💬 talking with people; 👋 greeting someone; 🤝 a meeting;
🎉 celebrating together; 📣 giving a speech; 🙏 praying; 🔭 looking at the stars; 🔍 searching or inspecting;
💭 thinking; ⏳ waiting; 🧯 extinguishing a fire; 🚨 calling for help; 🚪 opening or closing up; 💼 working
"""
_EMOJI, _SENSES = zip(*(entry.strip().split(" ", 1) for entry in _TABLE.split(";")), strict=True)


def emoji_for(action: str, block: str, embeddings: Embeddings) -> str:
    """`block` is the wider activity that the action is a step of."""
    own, wider = (embeddings.similarity(text, _SENSES) for text in (action, block))
    similarity = [2 * a + b for a, b in zip(own, wider, strict=True)]
    return str(_EMOJI[similarity.index(max(similarity))])
