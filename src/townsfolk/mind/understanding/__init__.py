"""Understanding: the model reads words into fields, once for all who heard them, and code keeps what follows."""
