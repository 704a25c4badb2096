// The top three are shown when the teacher asks. Back, a reload or a restored tab finds them covered.

history.replaceState(null, "", "?covered");
