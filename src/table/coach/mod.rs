//! What the table has to say, and the searches behind its advice.

pub mod advice;
pub mod answer;
pub mod lesson;
pub mod note;
pub mod note_choice;
pub mod search;
